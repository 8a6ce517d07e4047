import { makeMove, parseMove, type Move, type Rules } from '../../rules/rules.ts';
import { range } from '../../words/numbers.ts';
import { LAST_DATE, daysIn, sameDate, type CalendarDate } from './calendar.ts';
import type { DaysSetup } from './setup.ts';

// Each is indexed by the number that it raises its part to.
const DAY_MOVES = range(0, LAST_DATE.day).map((day) => makeMove('day', day));
const MONTH_MOVES = range(0, LAST_DATE.month).map((month) => makeMove('month', month));

function play({ day, month }: CalendarDate, move: Move): CalendarDate {
  const { verb, amount } = parseMove(move);
  return verb === 'day' ? { day: amount, month } : { day, month: amount };
}

export function daysRules({ start, leap, target, last }: DaysSetup): Rules<CalendarDate> {
  /** Neither part may pass the target's, so the target can always be reached. */
  const legalMoves = ({ day, month }: CalendarDate): Move[] =>
    DAY_MOVES.slice(day + 1, Math.min(daysIn(month, leap), target.day) + 1).concat(
      MONTH_MOVES.filter((_, to) => to > month && to <= target.month && day <= daysIn(to, leap)),
    );

  return {
    start,
    legalMoves,
    play,
    moverWinsAtEnd: () => last === 'loses',
    key: ({ day, month }) => month * 100 + day,
    // Simple names the target if that wins, and keeps off it if that loses.
    simpleMoves(date) {
      const moves = legalMoves(date);
      const sensible = moves.filter(
        (move) => sameDate(play(date, move), target) === (last === 'wins'),
      );
      return sensible.length > 0 ? sensible : moves;
    },
  };
}
