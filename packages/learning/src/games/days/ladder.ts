import { days, type DaysSetup } from '@last-move/engine/days';
import type { Ladder } from '../../ladder.ts';

export const daysLadder: Ladder<DaysSetup> = {
  game: days,
  steps: [
    {
      name: 'A short year',
      summary: 'From 15 October, against Simple',
      setup: { level: 'simple', start: { day: 15, month: 10 } },
    },
    { name: 'Simple', summary: 'The whole year. It guesses', setup: { level: 'simple' } },
    { name: 'Cunning', summary: 'It plans three moves ahead', setup: { level: 'cunning' } },
    { name: 'No Chance', summary: 'It never makes a mistake', setup: { level: 'no-chance' } },
    {
      name: 'Race to Christmas',
      summary: 'Name 25 December to win',
      setup: { level: 'no-chance', target: { day: 25, month: 12 } },
    },
    {
      name: 'Leap to March',
      summary: 'To 31 March, in a leap year',
      setup: { level: 'no-chance', leap: true, target: { day: 31, month: 3 } },
    },
    {
      name: 'Dodge New Year',
      summary: 'Naming 31 December loses',
      setup: { level: 'no-chance', last: 'loses' },
    },
  ],
};
