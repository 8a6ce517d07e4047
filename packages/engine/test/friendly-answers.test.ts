import { expect, test } from 'vitest';
import { createActor } from 'xstate';
import { days, newRecord, nim } from '../src/public.ts';

// What the friendly games accept, and the strict ones go on refusing.

function afterTyping(game, setup, answers, strict) {
  const actor = createActor(game.chart, { input: { record: newRecord(game, setup, 1), strict } });
  actor.start();
  for (const text of answers) actor.send({ type: 'ANSWER', text });
  return actor.getSnapshot().context;
}

const FOR_TWO = { opponent: 'human' };
const ROWS = { ...FOR_TWO, skulls: [3, 4] };

test.each([
  [nim, FOR_TWO, ['２'], 'take 2'],
  [nim, ROWS, ['２ from １'], 'take 2 from 1'],
  [nim, ROWS, ['2', '２'], 'take 2 from 2'],
  [days, FOR_TWO, ['day', '２０'], 'day 20'],
  [days, FOR_TWO, ['day', '20th'], 'day 20'],
  [days, FOR_TWO, ['month', 'March'], 'month 3'],
  [days, FOR_TWO, ['month', 'dec'], 'month 12'],
])(
  'full-width digits, ordinals and the names of months make a move, but not strictly (%#)',
  (game, setup, answers, move) => {
    expect(afterTyping(game, setup, answers, false).record.moves).toEqual([move]);
    expect(afterTyping(game, setup, answers, true).verdict.reason).toBe('not-a-number');
  },
);

test.each([
  [['o', '１２', 'h', 's'], { skulls: 12 }, 'not-a-number'],
  [['o', '9', 'h', 'c'], { level: 'cunning' }, 'not-a-choice'],
])('the options %j set up a game, but not strictly', (answers, setup, reason) => {
  expect(afterTyping(nim, {}, answers, false).record.setup).toMatchObject(setup);
  expect(afterTyping(nim, {}, answers, true).verdict.reason).toBe(reason);
});
