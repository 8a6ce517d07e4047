import { nim, type NimSetup } from '@last-move/engine/nim';
import type { Ladder } from '../../ladder.ts';

// On each step the player has the seat that can win.
export const nimLadder: Ladder<NimSetup> = {
  game: nim,
  steps: [
    { name: 'Simple', summary: '5 skulls. He guesses', setup: {} },
    {
      name: 'Second helping',
      summary: '12 skulls. He still guesses',
      setup: { level: 'simple', first: 'human', skulls: 12 },
    },
    {
      name: 'Cunning',
      summary: '20 skulls. He plans ahead',
      setup: { level: 'cunning', first: 'human', skulls: 20 },
    },
    {
      name: 'No Chance',
      summary: '22 skulls. He makes no mistakes',
      setup: { level: 'no-chance', first: 'human', skulls: 22 },
    },
    {
      name: 'Odd tosses',
      summary: 'Toss 1, 3 or 4',
      setup: { level: 'no-chance', first: 'human', skulls: 20, toss: [1, 3, 4] },
    },
    {
      name: 'Three rows',
      summary: 'Any toss. The last skull wins',
      setup: { level: 'no-chance', first: 'human', skulls: [3, 4, 5], toss: 'any', last: 'wins' },
    },
    {
      name: 'Marienbad',
      summary: 'Rows of 1, 3, 5 and 7',
      setup: { level: 'no-chance', first: 'computer', skulls: [1, 3, 5, 7], toss: 'any' },
    },
  ],
};
