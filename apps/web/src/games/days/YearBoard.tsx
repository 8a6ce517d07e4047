import {
  boardOf,
  lostDates,
  shortMonthName,
  type CalendarDate,
  type DaysSetup,
} from '@last-move/engine/days';
import { useMemo, type ReactNode } from 'react';
import type { BoardProps } from '../drawing.ts';
import { Legend, Ruler, Tokens, Tracks } from './BoardMarks.tsx';
import { DateGrid } from './DateGrid.tsx';
import { Keypad } from './Keypad.tsx';
import './board.css';

/** The whole year. Where its dates are too small to hit, the style sheet swaps them for a keypad. */
export function YearBoard({
  match,
  showsMap,
  play,
}: BoardProps<DaysSetup, CalendarDate>): ReactNode {
  const months = useMemo(() => boardOf(match), [match]);
  const lost = useMemo(() => (showsMap ? lostDates(match) : []), [showsMap, match]);

  function pick(to: CalendarDate): void {
    const move = months[to.month - 1]?.[to.day - 1]?.move;
    play?.send(move ? { type: 'MOVE', move } : { type: 'WHY_NOT', to });
  }

  const dates = { months, lost, current: match.position, onPick: play && pick };
  return (
    <div className="year card">
      <div className="year-frame">
        <Ruler />
        <div className="month-names" aria-hidden="true">
          {months.map((_, index) => (
            <span key={index}>{shortMonthName(index + 1)}</span>
          ))}
        </div>
        <div className="year-dates">
          <Tracks match={match} {...dates} />
          <DateGrid {...dates} />
          <Tokens match={match} {...dates} />
        </div>
      </div>
      <Legend match={match} showsMap={showsMap} />
      {play && <Keypad {...dates} />}
    </div>
  );
}
