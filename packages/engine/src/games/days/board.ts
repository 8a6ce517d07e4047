import type { Move } from '../../rules/rules.ts';
import { moverWins } from '../../strategy/solver.ts';
import { LAST_DATE, sameDate, year, type CalendarDate } from './calendar.ts';
import type { DaysMatch } from './setup.ts';

export interface BoardDate extends CalendarDate {
  /** The move that reaches it, if one does. */
  move: Move | undefined;
  isCurrent: boolean;
  isVisited: boolean;
  isGoal: boolean;
}

/** Every date that the game has stood on, its start included. */
export function pathOf({ rules, turns }: DaysMatch): CalendarDate[] {
  return [rules.start, ...turns.map(({ to }) => to)];
}

/** The year as a front end draws it: twelve rows of dates, each knowing its part in the game. */
export function boardOf(match: DaysMatch): BoardDate[][] {
  const { rules, position, legalMoves } = match;
  const keyOf = ({ day, month }: CalendarDate): number => month * 100 + day;
  const moves = new Map(legalMoves.map((move) => [keyOf(rules.play(position, move)), move]));
  const visited = new Set(pathOf(match).map(keyOf));
  return year().map((dates) =>
    dates.map((date) => ({
      day: date.day,
      month: date.month,
      move: moves.get(keyOf(date)),
      isCurrent: sameDate(date, position),
      isVisited: visited.has(keyOf(date)),
      isGoal: sameDate(date, LAST_DATE),
    })),
  );
}

/** The strategy map: the dates on which the mover loses. */
export function lostDates({ rules }: Pick<DaysMatch, 'rules'>): CalendarDate[] {
  return year()
    .flat()
    .filter((date) => !moverWins(rules, date));
}
