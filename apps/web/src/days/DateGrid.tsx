import {
  boardOf,
  dateName,
  lostDates,
  positionOf,
  sameDate,
  shortMonthName,
  type BoardDate,
  type CalendarDate,
  type DaysRecord,
} from '@last-move/engine';
import { memo, useMemo, useState, type KeyboardEvent, type ReactNode } from 'react';
import { dateAfterKey } from './board-keys.ts';

interface DateGridProps {
  record: DaysRecord;
  showsMap: boolean;
  onPick: ((date: CalendarDate) => void) | undefined;
}

const cellName = ({ day, month }: CalendarDate): string => `${day}/${month}`;

function dateAt(target: EventTarget): CalendarDate | undefined {
  const [day, month] = (target as HTMLElement).dataset.date?.split('/').map(Number) ?? [];
  return day && month ? { day, month } : undefined;
}

function stateOf({ isCurrent, isReachable, isVisited }: BoardDate): string | undefined {
  if (isCurrent) return 'current';
  if (isReachable) return 'reachable';
  return isVisited ? 'visited' : undefined;
}

const Cell = memo(function Cell(
  cell: BoardDate & { isLost: boolean; isTabStop: boolean },
): ReactNode {
  const marks = [stateOf(cell), cell.isGoal && 'goal', cell.isLost && 'lost'].filter(Boolean);
  return (
    <button
      role="gridcell"
      tabIndex={cell.isTabStop ? 0 : -1}
      aria-label={[dateName(cell), ...marks].join(', ') + (cell.isLost ? ' for the mover' : '')}
      className={['date', ...marks].join(' ')}
      data-date={cellName(cell)}
    >
      {cell.day}
    </button>
  );
});

export const DateGrid = memo(function DateGrid({
  record,
  showsMap,
  onPick,
}: DateGridProps): ReactNode {
  const lost = useMemo(() => (showsMap ? lostDates() : []), [showsMap]);
  // The tab stop follows the arrow keys, and returns to the current date after each move.
  const [cursor, setCursor] = useState<{ date: CalendarDate; moves: number }>();
  const tabStop = cursor?.moves === record.moves.length ? cursor.date : positionOf(record);

  function moveFocus(event: KeyboardEvent<HTMLElement>): void {
    const grid = event.currentTarget;
    const from = dateAt(event.target);
    const monthsAreColumns = getComputedStyle(grid).flexDirection === 'row';
    const date = from && !event.altKey && dateAfterKey(event.key, from, monthsAreColumns);
    if (!date) return;
    event.preventDefault();
    setCursor({ date, moves: record.moves.length });
    grid.querySelector<HTMLElement>(`[data-date="${cellName(date)}"]`)?.focus();
  }

  return (
    // oxlint-disable-next-line jsx-a11y/interactive-supports-focus -- one of its cells takes the focus
    <div
      className="months"
      role="grid"
      aria-label="The year. Arrow keys choose a date."
      aria-readonly={!onPick}
      onKeyDown={moveFocus}
      onClick={({ target }) => {
        const date = dateAt(target);
        if (date) onPick?.(date);
      }}
    >
      {boardOf(record).map((dates, index) => (
        <div className="month" role="row" key={index}>
          <span role="rowheader">{shortMonthName(index + 1)}</span>
          {dates.map((date) => (
            <Cell
              key={date.day}
              {...date}
              isLost={lost.some((other) => sameDate(other, date))}
              isTabStop={sameDate(date, tabStop)}
            />
          ))}
        </div>
      ))}
    </div>
  );
});
