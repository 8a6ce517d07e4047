import { turnsOf, positionOf, type DaysRecord } from '../record.ts';
import { LAST_DATE, sameDate, year, type CalendarDate } from './calendar.ts';
import { reachableDates } from './rules.ts';

export interface BoardDate extends CalendarDate {
  isCurrent: boolean;
  isReachable: boolean;
  isGoal: boolean;
  /** The game has been here: 0 for its start, then the number of the move that named it. */
  visit: number | undefined;
}

/** The year as a front end draws it: twelve rows of dates, each knowing its part in the game. */
export function boardOf(record: DaysRecord): BoardDate[][] {
  const current = positionOf(record);
  const reachable = reachableDates(current);
  const path = [record.setup.start, ...turnsOf(record).map(({ to }) => to)];
  return year().map((month) =>
    month.map((date) => {
      const visit = path.findIndex((visited) => sameDate(visited, date));
      return {
        ...date,
        isCurrent: sameDate(date, current),
        isReachable: reachable.some((other) => sameDate(other, date)),
        isGoal: sameDate(date, LAST_DATE),
        visit: visit < 0 ? undefined : visit,
      };
    }),
  );
}
