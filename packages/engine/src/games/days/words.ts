import type { Words } from '../../game.ts';
import { FIRST_DATE, LAST_DATE, dateName, daysIn, type CalendarDate } from './calendar.ts';
import type { DaysSetup } from './setup.ts';

export const words: Words<DaysSetup, CalendarDate> = {
  computer: 'The computer',
  rules: () => [
    `Two players take turns to move a date forward, usually from ${dateName(FIRST_DATE)}.`,
    'On your turn, raise the day or raise the month, but never both.',
    `The date must exist, and February has ${daysIn(2)} days.`,
    `Whoever names ${dateName(LAST_DATE)} wins.`,
  ],
  position: dateName,
  deed: ({ to }) => `moved to ${dateName(to)}`,
  order: (_, to) => `Move to ${dateName(to)}`,
};
