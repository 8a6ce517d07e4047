import { SEATS, nameOf } from '@last-move/engine';
import { pathOf, type CalendarDate, type DaysMatch } from '@last-move/engine/days';
import type { CSSProperties, MouseEvent, ReactNode } from 'react';
import { codeOf, type Dates } from './dates.ts';

// Drawn one unit to a date, with months as rows. The style sheet stretches the drawing to fit.

const tile = ({ day, month }: CalendarDate): string =>
  `M${day - 0.74} ${month - 0.92}h.48q.2 0 .2.16v.52q0 .16-.2.16h-.48q-.2 0-.2-.16v-.52q0-.16.2-.16z`;

const dot = ({ day, month }: CalendarDate): string => `M${day - 0.5} ${month - 0.5}h.01`;

const placeOf = ({ day, month }: CalendarDate): CSSProperties =>
  ({ '--day': day, '--month': month }) as CSSProperties;

/** Numbers the columns, where the dates are too small to number themselves. */
export function Ruler(): ReactNode {
  return (
    <div className="ruler" aria-hidden="true">
      {[1, 5, 10, 15, 20, 25, 30].map((day) => (
        <span key={day} style={placeOf({ day, month: 0 })}>
          {day}
        </span>
      ))}
    </div>
  );
}

const SMALLEST_SURE_TARGET_PX = 20;

/** Where the map is large enough a tap on it moves. Otherwise it only shows the date's key. */
function pointAtMap(
  { currentTarget: map, clientX, clientY }: MouseEvent,
  onPick: (date: CalendarDate) => void,
): void {
  const { x, y, width, height } = map.getBoundingClientRect();
  const date = {
    day: Math.ceil(((clientX - x) / width) * 31),
    month: Math.ceil(((clientY - y) / height) * 12),
  };
  if (Math.min(width / 31, height / 12) >= SMALLEST_SURE_TARGET_PX) onPick(date);
  else
    map
      .closest('.year')
      ?.querySelector<HTMLElement>(`.keypad [data-date="${codeOf(date)}"]`)
      ?.focus({ focusVisible: true });
}

/** Under the dates: the path so far, and a tile for each date that is reachable or lost. */
export function Tracks({ match, months, lost, onPick }: Dates & { match: DaysMatch }): ReactNode {
  const trail = pathOf(match).map(({ day, month }) => `${day - 0.5},${month - 0.5}`);
  const dates = months.flat().filter(({ isOutOfPlay }) => !isOutOfPlay);
  return (
    <svg
      className="tracks"
      viewBox="0 0 31 12"
      preserveAspectRatio="none"
      aria-hidden="true"
      onClick={(click) => onPick && pointAtMap(click, onPick)}
    >
      <polyline points={trail.join(' ')} />
      <path className="dots" d={dates.map(dot).join('')} />
      <path
        className="reachable"
        d={dates
          .filter(({ move }) => move)
          .map(tile)
          .join('')}
      />
      <path className="lost" d={lost.map(tile).join('')} />
    </svg>
  );
}

/** Over the dates: the goal's star, and a token on each date that has been named. */
export function Tokens({ match, months }: Dates & { match: DaysMatch }): ReactNode {
  const goal = months.flat().find(({ isGoal }) => isGoal);
  return (
    <div className="tokens" aria-hidden="true">
      {goal && <span className="goal" style={placeOf(goal)} />}
      {pathOf(match).map((date, index) => (
        <span
          key={index}
          className="token"
          data-seat={match.turns[index - 1]?.seat}
          style={placeOf(date)}
        >
          {date.day}
        </span>
      ))}
    </div>
  );
}

export function Legend({ match, showsMap }: { match: DaysMatch; showsMap: boolean }): ReactNode {
  return (
    <ul className="legend">
      <li>
        <span className="swatch" /> Reachable
      </li>
      {SEATS.map((seat) => (
        <li key={seat}>
          <span className="token" data-seat={seat} /> {nameOf(match, seat)}
        </li>
      ))}
      <li>
        <span className="goal" /> Goal
      </li>
      {showsMap && (
        <li>
          <span className="swatch lost" /> Lost for the mover: name one to win
        </li>
      )}
    </ul>
  );
}
