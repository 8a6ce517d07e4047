import { memo, type ReactNode } from 'react';
import { ArrowGroup } from '../../ui/ArrowGroup.tsx';
import { codeOf, labelOf, pickerFor, stateOf, type Dates } from './dates.ts';

interface CellProps {
  day: number;
  code: string;
  label: string;
  state: string | undefined;
}

const Cell = memo(function Cell({ day, code, label, state }: CellProps): ReactNode {
  return (
    <button
      role="gridcell"
      tabIndex={state === 'current' ? 0 : -1}
      aria-label={label}
      data-state={state}
      data-date={code}
    >
      {day}
    </button>
  );
});

export function DateGrid(dates: Dates): ReactNode {
  return (
    <ArrowGroup
      className="date-grid"
      role="grid"
      aria-label="The year. Arrow keys choose a date."
      aria-readonly={!dates.onPick}
      home={codeOf(dates.current)}
      onClick={pickerFor(dates)}
    >
      {dates.months.map((month, index) => (
        <div role="row" key={index}>
          {month.map((date) => (
            <Cell
              key={date.day}
              day={date.day}
              code={codeOf(date)}
              label={labelOf(date, dates)}
              state={stateOf(date)}
            />
          ))}
        </div>
      ))}
    </ArrowGroup>
  );
}
