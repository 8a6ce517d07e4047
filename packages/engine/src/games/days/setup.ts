import { computerFields, opponentField, type Field } from '../../rules/fields.ts';
import type { Match } from '../../rules/match.ts';
import type { Seating, Side } from '../../rules/seats.ts';
import { refuse, type Verdict } from '../../rules/verdict.ts';
import { FIRST_DATE, LAST_DATE, dateName, sameDate, type CalendarDate } from './calendar.ts';
import { judgeDate, judgeTypedDate } from './typed-date.ts';

export interface DaysSetup extends Seating {
  start: CalendarDate;
  opponent: Side;
}

export type DaysMatch = Match<DaysSetup, CalendarDate>;

/** A game can start on any date that leaves a move. */
export function judgeStart(start: CalendarDate): Verdict<CalendarDate> {
  if (!sameDate(start, LAST_DATE)) return judgeDate(start);
  return refuse('no-move-left', `A game cannot start on ${dateName(start)}: no move is left.`);
}

function isDate(data: unknown): data is CalendarDate {
  const { day, month, ...rest } = Object(data) as Partial<CalendarDate>;
  return Number.isInteger(day) && Number.isInteger(month) && Object.keys(rest).length === 0;
}

const start: Field<CalendarDate> = {
  label: 'Start date',
  default: FIRST_DATE,
  expects: 'a date such as "5 Feb"',
  read(text) {
    const typed = judgeTypedDate(text, FIRST_DATE);
    return typed.kind === 'refused' ? typed : judgeStart(typed.value);
  },
  write: dateName,
  holds: (data) => isDate(data) && judgeStart(data).kind === 'accepted',
};

export const fields = { start, opponent: opponentField('human'), ...computerFields('human') };
