import type { Lesson } from '../../game.ts';
import { LAST_DATE, dateName, sameDate, type CalendarDate } from './calendar.ts';

const sum = ({ day, month }: CalendarDate): string => `${day} - ${month} = ${day - month}`;
const RESTORE = 'Any reply breaks that gap, and you can always restore it.';

export function lesson(): Lesson<CalendarDate> {
  const gap = LAST_DATE.day - LAST_DATE.month;
  return {
    idea: `Name a date whose day is ${gap} more than its month's number. ${RESTORE}`,
    aim: `make the day ${gap} more than the month`,
    whereToLook: (date) =>
      `Take the month's number from the day. Here that is ${sum(date)}. What is it on the date that wins?`,
    whyItWins: (to) =>
      sameDate(to, LAST_DATE)
        ? 'Whoever names it wins.'
        : `There ${sum(to)}, as on ${dateName(LAST_DATE)}. ${RESTORE}`,
  };
}
