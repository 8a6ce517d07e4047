import type { DaysRefusal } from './answers.ts';
import { daysIn, monthName, type CalendarDate } from './calendar.ts';

export const DAYS_RULES = [
  'Two players take turns to move a date forward, usually from 1 January.',
  'On your turn, raise the day or raise the month, but never both.',
  'The date must exist, and February has 28 days.',
  'Whoever names 31 December wins.',
] as const;

export function dateName({ day, month }: CalendarDate): string {
  return `${day} ${monthName(month)}`;
}

export function explainDaysRefusal(refusal: DaysRefusal): string {
  switch (refusal.reason) {
    case 'not-a-field':
      return 'The answer must be "day" or "month".';
    case 'dead-end':
      return `The ${refusal.field} cannot go any higher from here.`;
    case 'not-a-number':
      return 'That is not a whole number.';
    case 'not-a-date':
      return 'That is not a date. Type a day (14), a month (March) or both (14 Jan).';
    case 'ambiguous-date':
      return `That could be either ${refusal.readings.map(dateName).join(' or ')}. Type the month as a word.`;
    case 'no-such-month':
      return 'Months run from 1 to 12.';
    case 'day-below-one':
      return 'Days are counted from 1.';
    case 'no-such-day':
      return `${monthName(refusal.month)} has ${daysIn(refusal.month)} days.`;
    case 'not-later':
      return `The date must move forward from ${dateName(refusal.current)}.`;
    case 'both-changed':
      return `Change the day or the month, not both: stay in ${monthName(refusal.current.month)}, or keep day ${refusal.current.day}.`;
    case 'no-move-left':
      return 'A game cannot start on 31 December: no move is left.';
  }
}
