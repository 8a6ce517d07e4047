// Subtract a Square. To play it, run: npx last-move play ./squares.js
import { defineGame, numberField } from 'last-move';

/** @param {string} move Such as `take 9`. */
const amountOf = (move) => Number(move.split(' ')[1]);

export const squares = defineGame({
  name: 'squares',
  title: 'Subtract a Square',
  fields: { total: numberField({ label: 'Number', least: 1, most: 99, default: 29 }) },
  rules: ({ total }) => ({
    start: total,
    legalMoves: (left) =>
      Array.from({ length: Math.floor(Math.sqrt(left)) }, (_, root) => `take ${(root + 1) ** 2}`),
    play: (left, move) => left - amountOf(move),
    moverWinsAtEnd: () => false,
  }),
  prompt: 'Which square do you take away?',
  refusal(text, left) {
    // The player may have typed `36` or `take 36`.
    const amount = Number(text.replace(/take/i, ''));
    if (amount > left) return { reason: 'too-many', message: `You have only ${left}.` };
    return undefined;
  },
  words: {
    rules: () => ['Take away a square number: 1, 4, 9 and so on.', 'Whoever reaches 0 wins.'],
    position: (left) => `${left}`,
    deed: ({ move, to }) => `took ${amountOf(move)}, leaving ${to}`,
    order: (move) => `Take ${amountOf(move)}`,
  },
});
