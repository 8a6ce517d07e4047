import { accept, refuse, type Verdict } from '../../rules/verdict.ts';
import { parseWholeNumber } from '../../words/numbers.ts';
import {
  LAST_DATE,
  MONTH_NAMES,
  dateName,
  daysIn,
  exists,
  monthName,
  type CalendarDate,
} from './calendar.ts';

const SHORTEST_MONTH_NAME = 3;
const FILLER = new Set(['the', 'of']);

function monthNamed(word: string): number | undefined {
  if (word.length < SHORTEST_MONTH_NAME) return undefined;
  return MONTH_NAMES.findIndex((name) => name.toLowerCase().startsWith(word)) + 1 || undefined;
}

function wordsOf(text: string): string[] {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/(\d)(st|nd|rd|th)\b/g, '$1')
    .replace(/(?<=[a-z0-9])-/g, ' ')
    .split(/[\s,./]+|(?<=\d)(?=[a-z])|(?<=[a-z])(?=\d)/)
    .filter((word) => word !== '' && !FILLER.has(word));
}

/** Two bare numbers: either may be the month, if it is small enough to be one. */
function readNumbers(first: number, second: number): CalendarDate[] {
  const dayFirst = { day: first, month: second };
  const monthFirst = { day: second, month: first };
  const couldBeMonth = (number: number): boolean => number >= 1 && number <= LAST_DATE.month;
  if (first === second || !couldBeMonth(first)) return [dayFirst];
  return couldBeMonth(second) ? [dayFirst, monthFirst] : [monthFirst];
}

/**
 * Every way to read a date as a person types it: none, one, or two for the likes of `5/2`.
 * A part left out stays as it is in `current`. The dates need not exist.
 */
function readingsOf(text: string, current: CalendarDate): CalendarDate[] {
  const words = wordsOf(text);
  const numbers = words.filter((word) => /^\+?\d+$/.test(word)).map(Number);
  const names = words.filter((word) => !/^\+?\d+$/.test(word));
  if (words.length > 2 || names.length > 1) return [];

  const [first, second] = numbers;
  const [name] = names;
  if (name === undefined) {
    if (first === undefined) return [];
    return second === undefined ? [{ ...current, day: first }] : readNumbers(first, second);
  }
  // A move as the solver writes it: `day 20`, `month 3`.
  if (name === 'day' || name === 'month') {
    return first === undefined ? [] : [{ ...current, [name]: first }];
  }
  const month = monthNamed(name);
  return month === undefined ? [] : [{ day: first ?? current.day, month }];
}

/** A day alone, such as `20` or `20th`, or a month alone, such as `3` or `March`. */
export function readPart(part: keyof CalendarDate, text: string): number | undefined {
  const word = wordsOf(text).join(' ');
  return parseWholeNumber(word) ?? (part === 'month' ? monthNamed(word) : undefined);
}

export function judgeTypedDate(text: string, current: CalendarDate): Verdict<CalendarDate> {
  const [date, another] = readingsOf(text, current);
  if (date === undefined) {
    return refuse(
      'not-a-date',
      'That is not a date. Type a day as a number, a month as a word, or both.',
    );
  }
  if (another === undefined) return accept(date);
  const readings = `${dateName(date)} or ${dateName(another)}`;
  return refuse('ambiguous-date', `That could be either ${readings}. Type the month as a word.`);
}

/** Accepts a date that exists. */
export function judgeDate(date: CalendarDate, leap: boolean): Verdict<CalendarDate> {
  const { day, month } = date;
  if (exists(date, leap)) return accept(date);
  if (daysIn(month) === 0)
    return refuse('no-such-month', `Months run from 1 to ${MONTH_NAMES.length}.`);
  if (day < 1) return refuse('day-below-one', 'Days are counted from 1.');
  return refuse('no-such-day', `${monthName(month)} has ${daysIn(month, leap)} days.`);
}
