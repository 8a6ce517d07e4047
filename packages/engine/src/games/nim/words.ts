import type { Words } from '../../game.ts';
import { parseMove } from '../../rules/rules.ts';
import { inWords } from '../../words/numbers.ts';
import { countOf, listOf } from '../../words/text.ts';
import { createNarrator } from './narrator.ts';
import type { Pile } from './rules.ts';
import { TOSSES, type NimSetup } from './setup.ts';

export const words: Words<NimSetup, Pile> = {
  computer: 'The chieftain',
  rules: () => [
    'You and the chieftain take turns at a row of skulls.',
    `On your turn, toss ${listOf(TOSSES.map(inWords))} of them into the cauldron.`,
    'Whoever is left with the last skull loses.',
  ],
  position: ({ skulls }) => countOf(skulls, 'skull'),
  deed: ({ move, to }) => `tossed ${parseMove(move).amount}, leaving ${to.skulls}`,
  order: (move) => `Toss ${parseMove(move).amount}`,
  narrator: createNarrator,
};
