import { positionOf, turnsOf, type DaysRecord } from '../record.ts';
import { LAST_DATE, sameDate, year, type CalendarDate } from './calendar.ts';
import { daysRules, reachableDates } from './rules.ts';

export interface BoardDate extends CalendarDate {
  isCurrent: boolean;
  isReachable: boolean;
  isVisited: boolean;
  isGoal: boolean;
}

/** Every date that the game has stood on, its start included. */
export function pathOf(record: DaysRecord): CalendarDate[] {
  return [record.setup.start, ...turnsOf(record).map(({ to }) => to)];
}

/** The year as a front end draws it: twelve rows of dates, each knowing its part in the game. */
export function boardOf(record: DaysRecord): BoardDate[][] {
  const keyOf = (date: CalendarDate): number => daysRules.key(date);
  const current = positionOf(record);
  const reachable = new Set(reachableDates(current).map(keyOf));
  const visited = new Set(pathOf(record).map(keyOf));
  return year().map((dates) =>
    dates.map((date) => ({
      day: date.day,
      month: date.month,
      isCurrent: sameDate(date, current),
      isReachable: reachable.has(keyOf(date)),
      isVisited: visited.has(keyOf(date)),
      isGoal: sameDate(date, LAST_DATE),
    })),
  );
}
