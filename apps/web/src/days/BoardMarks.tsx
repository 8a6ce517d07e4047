import {
  pathOf,
  positionOf,
  reachableDates,
  turnsOf,
  type CalendarDate,
  type DaysRecord,
} from '@last-move/engine';
import type { CSSProperties, ReactNode } from 'react';
import { useLatest } from '../game/connect.tsx';

// Drawn one unit to a date, with months as rows. The style sheet fits and turns the drawing.

const tile = ({ day, month }: CalendarDate): string =>
  `M${day - 0.74} ${month - 0.94}h.48q.2 0 .2.2v.48q0 .2-.2.2h-.48q-.2 0-.2-.2v-.48q0-.2.2-.2z`;

/** Under the dates: the path so far, and a tile for each reachable date. */
export function Tracks({ record }: { record: DaysRecord }): ReactNode {
  const trail = pathOf(record).map(({ day, month }) => `${day - 0.5},${month - 0.5}`);
  return (
    <svg
      className="board-layer tracks"
      viewBox="0 0 1 1"
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      <g>
        <polyline points={trail.join(' ')} />
        <path d={reachableDates(positionOf(record)).map(tile).join('')} />
      </g>
    </svg>
  );
}

/** Over the dates: a token on each one that has been named. */
export function Tokens(props: { record: DaysRecord }): ReactNode {
  const record = useLatest(props.record);
  const seats = [undefined, ...turnsOf(record).map(({ seat }) => seat)];
  return (
    <div className="board-layer tokens" aria-hidden="true">
      {pathOf(record).map(({ day, month }, index) => (
        <span
          key={index}
          className="token"
          data-seat={seats[index]}
          style={{ '--day': day, '--month': month } as CSSProperties}
        >
          {day}
        </span>
      ))}
    </div>
  );
}
