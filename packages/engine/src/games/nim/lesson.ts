import type { Lesson } from '../../game.ts';
import { inWords } from '../../words/numbers.ts';
import type { Pile } from './rules.ts';
import { TOSSES } from './setup.ts';

export function lesson(): Lesson<Pile> {
  const round = inWords(TOSSES.length + 1);
  const pairs = `make each pair of tosses add up to ${round}.`;
  return {
    idea: `Leave one skull more than a multiple of ${round}. Then ${pairs}`,
    aim: `leave one more than a multiple of ${round}`,
    whereToLook: ({ skulls }) =>
      `Set one of the ${skulls} skulls aside for the loser, and count the rest in groups of ${round}. Are any left over?`,
    whyItWins: ({ skulls }) =>
      skulls === 1
        ? 'That leaves only the last skull.'
        : `That leaves ${skulls}, one more than a multiple of ${round}. From then on, ${pairs}`,
  };
}
