import type { Words } from '../../rules/words.ts';
import { LAST_DATE, dateName, daysIn, sameDate, type CalendarDate } from './calendar.ts';
import type { DaysSetup } from './setup.ts';

const hasOwnTarget = ({ target }: DaysSetup): boolean => !sameDate(target, LAST_DATE);

export const words: Words<DaysSetup, CalendarDate> = {
  computer: 'The computer',
  summary: ({ leap, target, last }) =>
    `Raise the day or the month${leap ? ', in a leap year' : ''}: whoever names ${dateName(target)} ${last}.`,
  rules: (setup) => [
    `Two players take turns to move a date forward from ${dateName(setup.start)}.`,
    'On your turn, raise the day or raise the month, but never both.',
    `The date must exist, and February has ${daysIn(2, setup.leap)} days.`,
    ...(hasOwnTarget(setup) ? ["Neither the day nor the month may pass the target's."] : []),
    `Whoever names ${dateName(setup.target)} ${setup.last}.`,
  ],
  position: dateName,
  deed: ({ to }) => `moved to ${dateName(to)}`,
  order: (_, to) => `Move to ${dateName(to)}`,
};
