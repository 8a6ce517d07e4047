import {
  computerFields,
  lastField,
  opponentField,
  switchField,
  type Field,
  type LastMoveResult,
} from '../../rules/fields.ts';
import type { Match, Preset, SetupProblem } from '../../rules/game.ts';
import { withoutField } from '../../rules/help.ts';
import type { BaseSetup } from '../../rules/seats.ts';
import {
  FIRST_DATE,
  LAST_DATE,
  dateName,
  isWithin,
  sameDate,
  type CalendarDate,
} from './calendar.ts';
import { judgeDate, judgeTypedDate } from './typed-date.ts';

export interface DaysSetup extends BaseSetup {
  start: CalendarDate;
  leap: boolean;
  target: CalendarDate;
  /** What becomes of whoever names the target. */
  last: LastMoveResult;
}

export type DaysMatch = Match<DaysSetup, CalendarDate>;

function isDate(data: unknown): boolean {
  const { day, month, ...rest } = Object(data) as Partial<CalendarDate>;
  return Number.isInteger(day) && Number.isInteger(month) && Object.keys(rest).length === 0;
}

/** Whether the date exists depends on the year, so that is left to `checkSetup`. */
function dateField(label: string, initial: CalendarDate): Field<CalendarDate> {
  return {
    label,
    default: initial,
    expects: 'a date such as "5 Feb"',
    read: (text) => judgeTypedDate(text, initial),
    write: dateName,
    holds: isDate,
  };
}

export const fields = {
  start: dateField('Start date', FIRST_DATE),
  leap: { ...switchField('Leap year'), isHouseRule: true, describe: () => 'leap year' },
  target: {
    ...dateField('Target date', LAST_DATE),
    isHouseRule: true,
    describe: (target: CalendarDate) => `to ${dateName(target)}`,
  },
  last: lastField('Whoever names the target', 'wins'),
  opponent: opponentField('human'),
  ...computerFields('human'),
  without: withoutField,
};

export const presets: Preset<DaysSetup>[] = [
  { name: 'Race to Christmas', setup: { target: { day: 25, month: 12 } } },
  { name: 'Leap to March', setup: { leap: true, target: { day: 31, month: 3 } } },
  { name: 'Dodge New Year', setup: { last: 'loses' } },
];

export function checkSetup({ start, leap, target }: DaysSetup): SetupProblem | undefined {
  for (const [field, date] of Object.entries({ start, target })) {
    const verdict = judgeDate(date, leap);
    if (verdict.kind === 'refused') return { field, message: verdict.message };
  }
  const cannot = `A game cannot start on ${dateName(start)}`;
  if (sameDate(start, target)) return { field: 'start', message: `${cannot}: no move is left.` };
  if (isWithin(start, target)) return undefined;
  return {
    field: 'start',
    message: `${cannot}: its day or its month is past the target, ${dateName(target)}.`,
  };
}
