import type { Move } from '../../rules/rules.ts';
import { moverWins } from '../../strategy/solver.ts';
import { isWithin, sameDate, year, type CalendarDate } from './calendar.ts';
import type { DaysMatch, DaysSetup } from './setup.ts';

export interface BoardDate extends CalendarDate {
  /** The move that reaches it, if one does. */
  move: Move | undefined;
  isCurrent: boolean;
  isVisited: boolean;
  isGoal: boolean;
  /** It lies past the target. */
  isOutOfPlay: boolean;
}

/** Every date that the game has stood on, its start included. */
function pathOf({ rules, turns }: DaysMatch): CalendarDate[] {
  return [rules.start, ...turns.map(({ to }) => to)];
}

/** The year as a front end draws it: twelve rows of dates, each knowing its part in the game. */
export function calendarOf(match: DaysMatch): BoardDate[][] {
  const { rules, position, legalMoves } = match;
  const { leap, target } = match.record.setup;
  const keyOf = ({ day, month }: CalendarDate): number => month * 100 + day;
  const moves = new Map(legalMoves.map((move) => [keyOf(rules.play(position, move)), move]));
  const visited = new Set(pathOf(match).map(keyOf));
  return year(leap).map((dates) =>
    dates.map((date) => ({
      day: date.day,
      month: date.month,
      move: moves.get(keyOf(date)),
      isCurrent: sameDate(date, position),
      isVisited: visited.has(keyOf(date)),
      isGoal: sameDate(date, target),
      isOutOfPlay: !isWithin(date, target),
    })),
  );
}

export function datesInPlay({ leap, target }: DaysSetup): CalendarDate[] {
  return year(leap)
    .flat()
    .filter((date) => isWithin(date, target));
}

/** The strategy map: the dates on which the mover loses. */
export function lostDates({ record, rules }: DaysMatch): CalendarDate[] {
  return datesInPlay(record.setup).filter((date) => !moverWins(rules, date));
}
