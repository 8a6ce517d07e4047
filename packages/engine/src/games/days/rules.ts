import { makeMove, parseMove, type Move, type Rules } from '../../rules/rules.ts';
import { range } from '../../words/numbers.ts';
import { LAST_DATE, daysIn, exists, sameDate, type CalendarDate } from './calendar.ts';
import type { DaysSetup } from './setup.ts';

function legalMoves({ day, month }: CalendarDate): Move[] {
  const laterDays = range(day + 1, daysIn(month));
  const laterMonths = range(month + 1, LAST_DATE.month).filter((to) => exists({ day, month: to }));
  return [
    ...laterDays.map((to) => makeMove('day', to)),
    ...laterMonths.map((to) => makeMove('month', to)),
  ];
}

function play({ day, month }: CalendarDate, move: Move): CalendarDate {
  const { verb, amount } = parseMove(move);
  return verb === 'day' ? { day: amount, month } : { day, month: amount };
}

export function daysRules({ start }: DaysSetup): Rules<CalendarDate> {
  return {
    start,
    legalMoves,
    play,
    moverWinsAtEnd: () => false,
    key: ({ day, month }) => month * 100 + day,
    simpleMoves(date) {
      const moves = legalMoves(date);
      const finishing = moves.filter((move) => sameDate(play(date, move), LAST_DATE));
      return finishing.length > 0 ? finishing : moves;
    },
  };
}
