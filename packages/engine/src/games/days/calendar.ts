import { range } from '../../words/numbers.ts';

/** Both fields count from 1. */
export interface CalendarDate {
  day: number;
  month: number;
}

const MONTH_LENGTHS = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];

export const MONTH_NAMES = [
  'January',
  'February',
  'March',
  'April',
  'May',
  'June',
  'July',
  'August',
  'September',
  'October',
  'November',
  'December',
] as const;

export const FIRST_DATE: CalendarDate = { day: 1, month: 1 };
export const LAST_DATE: CalendarDate = { day: 31, month: 12 };

/** 0 for a month that does not exist. */
export function daysIn(month: number, leap = false): number {
  return leap && month === 2 ? 29 : (MONTH_LENGTHS[month - 1] ?? 0);
}

export function monthName(month: number): string {
  return MONTH_NAMES[month - 1] ?? `month ${month}`;
}

export function shortMonthName(month: number): string {
  return monthName(month).slice(0, 3);
}

export function dateName({ day, month }: CalendarDate): string {
  return `${day} ${monthName(month)}`;
}

export function exists({ day, month }: CalendarDate, leap: boolean): boolean {
  return day >= 1 && day <= daysIn(month, leap);
}

export function sameDate(a: CalendarDate, b: CalendarDate): boolean {
  return a.day === b.day && a.month === b.month;
}

/** Whether neither its day nor its month is past the limit's. */
export function isWithin({ day, month }: CalendarDate, limit: CalendarDate): boolean {
  return day <= limit.day && month <= limit.month;
}

/** The year as twelve rows of dates. */
export function year(leap = false): CalendarDate[][] {
  return range(1, LAST_DATE.month).map((month) =>
    range(1, daysIn(month, leap)).map((day) => ({ day, month })),
  );
}
