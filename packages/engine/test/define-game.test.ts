import { describe, expect, test } from 'vitest';
import { createActor } from 'xstate';
import { wythoff } from './wythoff.ts';
import {
  RecordError,
  choiceField,
  createCommentator,
  days,
  defineGame,
  makeLink,
  makeRecordFile,
  moverWins,
  newRecord,
  nim,
  numberField,
  openRecord,
  replay,
} from '../src/public.ts';
import { expectContract, reachable } from './contract.ts';
import { played } from './played.ts';

/** A game that lasts three moves, and always offers the same ones. */
const offering = (moves: string[], more = {}) =>
  defineGame({
    name: 'sample',
    title: 'Sample',
    rules: () => ({
      start: 3,
      legalMoves: (left) => (left > 0 ? moves : []),
      play: (left) => left - 1,
      moverWinsAtEnd: () => false,
    }),
    prompt: 'Your move?',
    words: { rules: () => [], position: String, deed: ({ move }) => move, order: String },
    ...more,
  });

function movesAfterTyping(
  game: Parameters<typeof played>[0] & { chart: typeof wythoff.chart },
  text: string,
) {
  const actor = createActor(game.chart, {
    input: { record: newRecord(game, { opponent: 'human' }) },
  });
  actor.start().send({ type: 'ANSWER', text });
  return actor.getSnapshot().context.record.moves;
}

test("Wythoff's game keeps the contract, and is lost exactly on Wythoff's pairs", () => {
  expectContract(wythoff);
  expectContract(wythoff, { ending: 'loses' });
  const { rules } = played(wythoff, { left: 13, right: 13 });
  const lost = reachable(rules).filter((piles) => piles[0] <= piles[1] && !moverWins(rules, piles));
  expect(new Set(lost.map(String))).toEqual(new Set(['0,0', '1,2', '3,5', '4,7', '6,10', '8,13']));
});

describe('a link', () => {
  const MOVES = [
    'both 2',
    'bottom 2',
    'take 2',
    'take 2 from 3',
    'flip 3',
    '2,3',
    'pass',
    'Take 2',
    'é 💀',
    'a1',
    '7',
  ];

  test('keeps any moves, in any order', () => {
    const game = offering(MOVES);
    for (const moves of MOVES.flatMap((first) => MOVES.map((second) => [first, second, first]))) {
      const link = makeLink(played(game, {}, moves));
      expect(link).toMatch(/^[\w.-]+$/);
      expect(openRecord(`Look: (${link}).`, [game]).record.moves).toEqual(moves);
    }
  });

  test('spells a word and a number as it always has', () => {
    expect(makeLink(played(offering(MOVES), {}, ['both 2', 'take 2', 'a1']))).toBe(
      '2.sample.1.0.b2t2a1.0.e30',
    );
  });

  test('keeps a move that is not a word and a number as it was first released', () => {
    const { record } = openRecord('2.sample.1.0.x0112097115115x0050044051.k3.e30', [
      offering(MOVES),
    ]);
    expect(record.moves).toEqual(['pass', '2,3']);
  });

  test('finds its own game, whatever the games are called', () => {
    const games = [
      'wythoff-game',
      'Wythoff Game',
      'wythoff_game',
      'nim2',
      '21',
      '取石子',
      '威佐夫',
    ].map((name) => offering(['pass'], { name }));
    for (const game of games) {
      const match = played(game, {}, ['pass']);
      for (const text of [`Try game 1 ${makeLink(match)}`, makeRecordFile(match)])
        expect(openRecord(text, games).game).toBe(game);
    }
  });

  test('is not made, and nor is a file, if it could never be opened', () => {
    for (const make of [makeLink, makeRecordFile]) {
      const record = newRecord(nim);
      const setup = { ...record.setup, names: ['x'.repeat(41)] };
      expect(() => make(replay(nim, { ...record, seed: 0.5 }))).toThrow('"seed" is not valid');
      expect(() => make(replay(nim, { ...record, setup }))).toThrow('names');
    }
  });
});

test.each(['first', 'level', 'opponent', 'names', 'without'])(
  'a field of its own named %s is refused',
  (name) => {
    const fields = { [name]: numberField({ label: 'Pile', least: 1, most: 9, default: 3 }) };
    expect(() => offering([], { fields })).toThrow(`cannot have its own field "${name}"`);
  },
);

test('a mistyped field is refused', () => {
  expect(() => played(nim, { skull: 9 })).toThrow(
    'Nim has no field "skull". Its fields are skulls,',
  );
});

test.each([
  ['a seed of -1.5', () => newRecord(nim, {}, -1.5), 'seed must be a whole number'],
  ['a seed of NaN', () => newRecord(nim, {}, NaN), 'seed must be a whole number'],
  ['three names', () => newRecord(nim, { names: ['A', 'B', 'C'] }), 'one or two names'],
  ['a name that is not text', () => played(nim, { names: [7] }), 'one or two names'],
  ["another game's record", () => replay(days, newRecord(nim) as never), 'of "nim", not of Days'],
])('%s is a RecordError', (_, attempt, cause) => {
  expect(attempt).toThrow(RecordError);
  expect(attempt).toThrow(cause);
});

test('a game refuses an answer in its own words, or else in the usual ones', () => {
  const game = offering(['1'], {
    refusal: (text: string, left: number) =>
      text === 'x' ? undefined : { reason: 'greedy', message: `Not ${text} of ${left}.` },
  });
  const actor = createActor(game.chart).start();
  const refusals: unknown[] = [];
  actor.on('refused', ({ refusal }) => refusals.push(refusal));
  for (const text of ['2', 'x', '1']) actor.send({ type: 'ANSWER', text });
  expect(refusals).toMatchObject([
    { reason: 'greedy', message: 'Not 2 of 3.' },
    { reason: 'not-legal', message: 'That is not a legal move. Choose 1.' },
  ]);
  expect(actor.getSnapshot().context.record.moves).toEqual(['1', '1']);
});

test('a position that is drawn on several lines is kept out of sentences', () => {
  const game = offering(['1'], { words: { ...offering([]).words, position: () => 'o\no' } });
  const match = played(game, {}, ['1', '1']);
  expect(createCommentator(game, match.record)({ type: 'undone', match })).toEqual([
    'Back to move 3.',
  ]);
});

test('a choice is typed in any case, and nothing else is taken', () => {
  const choices = ['Very Long', 'short'].map((value) => ({ value, label: value }));
  const field = choiceField({ label: 'Length', choices, default: 'short' });
  expect(['very-long', 'SHORT', 'long'].map((text) => field.read(text))).toMatchObject([
    { value: 'Very Long' },
    { value: 'short' },
    { kind: 'refused' },
  ]);
  expect(() => played(wythoff, { ending: 'draws' })).toThrow('ending must be wins or loses');
});

test.each([
  ['PASS', ['Pass']],
  ['2, 3', ['2,3']],
  ['4', ['take 4']],
  ['2', []],
  ['', []],
])('by the usual reading, %j plays %j', (text, moves) => {
  expect(movesAfterTyping(offering(['Pass', '2,3', 'take 4', 'both 2', 'bottom 2']), text)).toEqual(
    moves,
  );
});

test("a game's own reading is used, and cannot make an illegal move", () => {
  expect(['2 and 0', '2 3', 'x'].map((text) => movesAfterTyping(wythoff, text))).toEqual([
    ['2,0'],
    [],
    [],
  ]);
});
