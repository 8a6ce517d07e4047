import fc from 'fast-check';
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

      const long = 'Z'.repeat(22_000);
      expect(() => make(played(offering([long]), {}, [long, long, long]))).toThrow('64 kB');
    }
  });

  test('is not made if its set-up is too long', () => {
    const long = 'z'.repeat(7000);
    const choices = ['short', long].map((value) => ({ value, label: 'A word' }));
    const fields = { word: choiceField({ label: 'Word', choices, default: 'short' }) };
    expect(() => makeLink(played(offering(['1'], { fields }), { word: long }))).toThrow(
      'This set-up is too long for a link.',
    );
  });

  test('opens with the same moves, or is not made, even if they look like its own codes', () => {
    // `x0112` is how a link spells the move `p`.
    const move = fc.constantFrom('p', 'x0112', 'x 0112', '1', 'x0049', 'x0', 'take 1', 't1');
    const lists = fc.sample(fc.array(move, { minLength: 1, maxLength: 3 }), {
      seed: 1,
      numRuns: 200,
    });
    const outcomes = lists.map((moves) => {
      const game = offering(moves);
      let link;
      try {
        link = makeLink(played(game, {}, moves));
      } catch (error) {
        return (error as Error).message;
      }
      expect(openRecord(link, [game]).record.moves).toEqual(moves);
      return 'opened';
    });
    expect(new Set(outcomes)).toEqual(
      new Set(['opened', 'A link cannot tell these moves apart. Make a file instead.']),
    );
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

test.each([
  ['1 12', []],
  ['112', []],
  ['11   2', ['11 2']],
  ['2', []],
  ['take 1 2', []],
  ['take12', ['take 12']],
  ['1. 5', []],
  ['A 1', ['a1']],
])('spacing never joins or splits a number, so %j plays %j', (text, moves) => {
  expect(movesAfterTyping(offering(['11 2', 'take 12', '1.5', 'a1']), text)).toEqual(moves);
});

test('a move can be typed as the board words it', () => {
  const words = {
    rules: () => [],
    position: String,
    deed: String,
    order: (move) => `Bite ${move}`,
  };
  expect(movesAfterTyping(offering(['a1', 'b2'], { words }), 'bite B2')).toEqual(['b2']);
});

test('a move that is listed twice is one move', () => {
  const game = offering(['halve 2', 'halve 2']);
  expect(played(game).legalMoves).toEqual(['halve 2']);
  expect(movesAfterTyping(game, '2')).toEqual(['halve 2']);
});

test('an answer that could be two moves is refused as that', () => {
  const actor = createActor(offering(['both 2', 'pass', 'bottom 2']).chart).start();
  actor.send({ type: 'ANSWER', text: '2' });
  expect(actor.getSnapshot().context.verdict).toMatchObject({
    message: 'That could be more than one move. Choose both 2 or bottom 2.',
  });
});

test.each([days, nim, offering(['2'])])('$title refuses an ANSWER that is not a string', (game) => {
  const actor = createActor(game.chart).start();
  const messages: string[] = [];
  actor.on('refused', ({ refusal }) => messages.push(refusal.message));
  for (const text of [2, undefined, null, {}]) actor.send({ type: 'ANSWER', text });
  expect(messages).toEqual(Array(4).fill('An answer must be a string.'));
  expect(actor.getSnapshot().status).toBe('active');
});

describe('a faulty description names the part and the cause', () => {
  const words = { rules: () => [], position: String, deed: String, order: String };

  test.each([
    [{ title: undefined }, 'game.title must be a string, but is undefined.'],
    [
      { fields: { size: numberField({ label: 'Size', least: 1, most: 9, default: 10 }) } },
      'game.fields.size.default must be a whole number from 1 to 9, but is 10.',
    ],
    [
      {
        fields: {
          size: choiceField({ label: 'Size', choices: [{ value: 3, label: 'Small' }], default: 3 }),
        },
      },
      "Each choice's value in game.fields.size must be a string, but is 3.",
    ],
    [{ rules: {} }, 'game.rules must be a function, but is of type Object.'],
    [
      { fields: { size: 5 } },
      'game.fields.size must be made by numberField or choiceField, but is 5.',
    ],
    [{ words: { ...words, order: 'Go' } }, 'game.words.order must be a function, but is "Go".'],
    [{ rules: () => undefined }, 'game.rules() must be an object, but is undefined.'],
    [
      { words: { ...words, position: Number } },
      'game.words.position() must be a string, but is 3.',
    ],
    [{ words: { ...words, rules: () => 'Go.' } }, 'game.words.rules() must be an array'],
    [{ lesson: () => ({ idea: 'Odd.' }) }, 'game.lesson().aim must be a string'],
  ])('fault %#', (fault, message) => {
    expect(() => {
      const { game, record, rules, position } = played(offering(['1'], fault));
      game.words.position(position);
      game.words.summary(record.setup);
      game.lesson(record.setup, rules);
    }).toThrow(message);
  });
});

test('rules may be the methods of a class', () => {
  class Countdown {
    start = 2;
    #step = 1;
    legalMoves(left: number) {
      return left >= this.#step ? ['down'] : [];
    }
    play(left: number) {
      return left - this.#step;
    }
    moverWinsAtEnd() {
      return false;
    }
  }
  const { rules } = played(offering([], { rules: () => new Countdown() }));
  expect([1, 2].map((left) => moverWins(rules, left))).toEqual([true, false]);
});

test("a game's own reading is used, and cannot make an illegal move", () => {
  expect(['2 and 0', '2 3', 'x'].map((text) => movesAfterTyping(wythoff, text))).toEqual([
    ['2,0'],
    [],
    [],
  ]);
});
