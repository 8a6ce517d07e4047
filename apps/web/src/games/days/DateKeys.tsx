import {
  dateName,
  monthName,
  sameDate,
  shortMonthName,
  type CalendarDate,
  type DaysMatch,
} from '@last-move/engine/days';
import type { ReactNode } from 'react';
import { ArrowGroup } from '../../ui/ArrowGroup.tsx';
import type { Play } from '../drawing.ts';
import { placeOf } from './place.ts';

interface DateKeysProps {
  match: DaysMatch;
  safeDates: CalendarDate[];
  play: Play;
}

/** A key for each legal move, and for nothing else. */
export function DateKeys({ match, safeDates, play }: DateKeysProps): ReactNode {
  const { rules, position, legalMoves, record } = match;
  const moves = legalMoves.map((move) => ({ move, to: rules.play(position, move) }));
  const laterDays = moves.filter(({ to }) => to.month === position.month);
  const laterMonths = moves.filter(({ to }) => to.month !== position.month);
  const [firstMove = ''] = legalMoves;
  const canMove = play.view.can.MOVE;

  function keyFor({ move, to }: (typeof moves)[number]): ReactNode {
    const isSafe = safeDates.some((date) => sameDate(date, to));
    const last = sameDate(to, record.setup.target) ? record.setup.last : undefined;
    const month = to.month !== position.month && shortMonthName(to.month);
    return (
      <button
        key={move}
        className="key"
        style={placeOf(to)}
        tabIndex={move === firstMove ? 0 : -1}
        aria-label={[month, dateName(to), isSafe && 'safe', last].filter(Boolean).join(', ')}
        aria-disabled={!canMove || undefined}
        data-safe={isSafe || undefined}
        data-last={last}
        data-day={to.day}
        onClick={() => play.send({ type: 'MOVE', move })}
      >
        {month ? <span>{month}</span> : to.day}
      </button>
    );
  }

  return (
    <ArrowGroup
      className="date-keys tray"
      role="group"
      aria-label="A later day, or a later month. Arrow keys choose one."
      home={dateName(position)}
    >
      {laterDays.length > 0 && (
        <div className="later-days">
          <p>
            <b>A later day</b> <span>{`in ${monthName(position.month)}`}</span>
          </p>
          {laterDays.map(keyFor)}
        </div>
      )}
      {laterMonths.length > 0 && (
        <div className="later-months">
          <p>
            <b>{laterDays.length > 0 ? 'Or a later month' : 'A later month'}</b>{' '}
            <span>{`on day ${position.day}`}</span>
          </p>
          {laterMonths.map(keyFor)}
        </div>
      )}
    </ArrowGroup>
  );
}
