import { choiceField, defineGame, numberField, type Rules } from '../src/games/custom/index.ts';

type Piles = [left: number, right: number];

const upTo = (most: number): number[] => Array.from({ length: most }, (_, index) => index + 1);

/** A move such as `2,0` says how many to take from each pile. */
function amountsOf(move: string): Piles {
  const [left, right] = move.split(',');
  return [Number(left), Number(right)];
}

export const wythoff = defineGame({
  name: 'wythoff-game',
  title: "Wythoff's Game",
  fields: {
    left: numberField({ label: 'Left pile', least: 1, most: 30, default: 7 }),
    right: numberField({ label: 'Right pile', least: 1, most: 30, default: 9 }),
    ending: choiceField({
      label: 'Whoever takes the last stone',
      choices: [
        { value: 'wins', label: 'Wins' },
        { value: 'loses', label: 'Loses' },
      ],
      default: 'wins',
    }),
  },
  rules: (setup): Rules<Piles> => ({
    start: [setup.left, setup.right],
    legalMoves: ([left, right]) => [
      ...upTo(left).map((count) => `${count},0`),
      ...upTo(right).map((count) => `0,${count}`),
      ...upTo(Math.min(left, right)).map((count) => `${count},${count}`),
    ],
    play([left, right], move) {
      const [fromLeft, fromRight] = amountsOf(move);
      return [left - fromLeft, right - fromRight];
    },
    // If taking the last stone loses, then the player who finds none left has won.
    moverWinsAtEnd: () => setup.ending === 'loses',
  }),
  prompt: 'How many from the left pile, and how many from the right?',
  // Lets the player type "2 0" or "2 and 0" as well as "2,0".
  readMove: (text) => text.match(/-?\d+/g)?.join(','),
  words: {
    rules: ({ ending }) => [
      'Take any number of stones from one pile, or the same number from both.',
      `Whoever takes the last stone ${ending}.`,
    ],
    position: ([left, right]) => `${left} and ${right} stones`,
    deed: ({ move }) => `took ${amountsOf(move).join(' and ')}`,
    order: (move) => `Take ${amountsOf(move).join(' and ')}`,
  },
});
