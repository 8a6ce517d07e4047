import { refuse, type MoveVerdict, type Refused } from '../chart/verdict.ts';
import { parseMove } from '../game.ts';
import { parseWholeNumber } from '../numbers.ts';
import { FIRST_DATE, daysIn, exists, type CalendarDate } from './calendar.ts';
import { daysRules, moveBetween } from './rules.ts';
import { readTypedDate } from './typed-date.ts';

type Field = 'day' | 'month';

/** The brief asks `field`, then `day` or `month`. The friendly games ask only `date`. */
export type DaysQuestion = 'field' | Field | 'date';

export type DaysRefusal =
  | { reason: 'not-a-field' }
  | { reason: 'dead-end'; field: Field }
  | { reason: 'not-a-number' }
  | { reason: 'not-a-date' }
  | { reason: 'ambiguous-date'; readings: CalendarDate[] }
  | { reason: 'no-such-month' }
  | { reason: 'day-below-one' }
  | { reason: 'no-such-day'; month: number }
  | { reason: 'not-later'; current: CalendarDate }
  | { reason: 'both-changed'; current: CalendarDate }
  | { reason: 'no-move-left' };

export type DaysVerdict = Refused<DaysRefusal> | MoveVerdict | { kind: 'field'; field: Field };

type DateVerdict = Refused<DaysRefusal> | { kind: 'date'; date: CalendarDate };

export function judgeDays(
  question: DaysQuestion,
  current: CalendarDate,
  text: string,
): DaysVerdict {
  if (question === 'field') return judgeField(current, text);
  const named = question === 'date' ? typedDate(current, text) : number(question, current, text);
  return named.kind === 'refused' ? named : judgeMove(current, named.date);
}

/** A game can start on any date that leaves a move. */
export function judgeStart(start: CalendarDate | string): DateVerdict {
  const named = typeof start === 'string' ? typedDate(FIRST_DATE, start) : existing(start);
  const isOver = named.kind === 'date' && daysRules.legalMoves(named.date).length === 0;
  return isOver ? refuse({ reason: 'no-move-left' }) : named;
}

function judgeField(current: CalendarDate, field: string): DaysVerdict {
  if (field !== 'day' && field !== 'month') return refuse({ reason: 'not-a-field' });
  const canGrow = daysRules.legalMoves(current).some((move) => parseMove(move).verb === field);
  return canGrow ? { kind: 'field', field } : refuse({ reason: 'dead-end', field });
}

function number(field: Field, current: CalendarDate, text: string): DateVerdict {
  const value = parseWholeNumber(text);
  if (value === undefined) return refuse({ reason: 'not-a-number' });
  return existing({ ...current, [field]: value });
}

function typedDate(current: CalendarDate, text: string): DateVerdict {
  const readings = readTypedDate(text, current);
  const [date] = readings;
  if (date === undefined) return refuse({ reason: 'not-a-date' });
  return readings.length > 1 ? refuse({ reason: 'ambiguous-date', readings }) : existing(date);
}

function existing(date: CalendarDate): DateVerdict {
  if (exists(date)) return { kind: 'date', date };
  if (daysIn(date.month) === 0) return refuse({ reason: 'no-such-month' });
  if (date.day < 1) return refuse({ reason: 'day-below-one' });
  return refuse({ reason: 'no-such-day', month: date.month });
}

function judgeMove(current: CalendarDate, to: CalendarDate): DaysVerdict {
  const move = moveBetween(current, to);
  if (move) return { kind: 'move', move };
  const changesBoth = to.month > current.month && to.day !== current.day;
  return refuse({ reason: changesBoth ? 'both-changed' : 'not-later', current });
}
