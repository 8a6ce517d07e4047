import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { datesInPlay } from '../src/games/days/board.ts';
import { questions } from '../src/games/nim/questions.ts';
import { allPiles, groupsOnTable, pilesToLeave } from '../src/games/nim/board.ts';
import { lessonOf, newRecord, readField } from '../src/index.ts';
import { days } from '../src/days.ts';
import { nim } from '../src/nim.ts';
import { moverWins, movesToWin } from '../src/strategy/solver.ts';
import { range } from '../src/text.ts';
import { bestMovesWithin, computerMove } from '../src/strategy/computer.ts';
import { pick } from '../src/rules/chance.ts';
import { expectContract, reachable } from './contract.ts';
import { played } from './played.ts';

function lostDates(setup: object) {
  const { rules, record } = played(days, setup);
  return datesInPlay(record.setup).flatMap((date) =>
    moverWins(rules, date) ? [] : `${date.day}/${date.month}`,
  );
}

const diagonal = (gap: number, months = 12) =>
  range(1, months).map((month) => `${month + gap}/${month}`);
const MARCH = { day: 31, month: 3 };
const xor = (rows: number[]) => rows.reduce((sum, row) => sum ^ row);

describe('the solver gives the known answers', () => {
  test('a leap year has 366 dates and 7,391 moves', () => {
    const { rules } = played(days, { leap: true });
    expect(reachable(rules)).toHaveLength(366);
    expect(reachable(rules).flatMap((date) => rules.legalMoves(date))).toHaveLength(7391);
  });

  test.each([
    [{ leap: true }, diagonal(19)],
    [{ target: { day: 25, month: 12 } }, diagonal(13)],
    [{ target: MARCH }, ['30/1', '28/2', '31/3']],
    [{ target: MARCH, leap: true }, ['30/1', '29/2', '31/3']],
    [{ last: 'loses' }, [...diagonal(19, 9), '31/10', '29/11', '30/12']],
  ])('Days with %j', (setup, lost) => {
    expect(lostDates(setup)).toEqual(lost);
  });

  const oneToK = range(1, 9).flatMap((k): [object, (rows: number[]) => boolean][] => [
    [{ toss: range(1, k) }, ([n]) => n % (k + 1) === 1],
    [{ toss: range(1, k), last: 'wins' }, ([n]) => n % (k + 1) === 0],
  ]);

  test.each<[object, (rows: number[]) => boolean]>([
    ...oneToK,
    [{ toss: [1, 3, 4], last: 'wins' }, ([n]) => [0, 2].includes(n % 7)],
    [{ toss: [1, 3, 4] }, ([n]) => [1, 3].includes(n % 7)],
    [{ skulls: [3, 5, 8, 9], toss: 'any', last: 'wins' }, (rows) => xor(rows) === 0],
    [
      { skulls: [1, 3, 5, 7, 2], toss: 'any' },
      (rows) => xor(rows) === Number(Math.max(...rows) < 2),
    ],
    [{ skulls: [6, 9, 11], last: 'wins' }, (rows) => xor(rows.map((row) => row % 4)) === 0],
  ])('Nim with %j', (setup, isLost) => {
    const { rules, record } = played(nim, setup);
    expect(
      allPiles(record.setup).filter(
        (pile) => moverWins(rules, pile) === isLost([pile.skulls].flat()),
      ),
    ).toEqual([]);
  });

  test('from 4k + 2 skulls a win takes k + 1 tosses', () => {
    const { rules } = played(nim);
    expect([2, 6, 50, 5].map((skulls) => movesToWin(rules, { skulls }))).toEqual([
      1,
      2,
      13,
      Infinity,
    ]);
  });
});

const last = fc.constantFrom('wins', 'loses');
const date = fc.record({
  day: fc.integer({ min: 1, max: 31 }),
  month: fc.integer({ min: 1, max: 12 }),
});
const daysSetups = fc
  .record({ start: date, target: date, leap: fc.boolean(), last })
  .filter((setup) => !days.checkSetup?.({ ...newRecord(days).setup, ...setup }));
const nimSetups = fc.record({
  skulls: fc.oneof(
    fc.integer({ min: 2, max: 50 }),
    fc.array(fc.integer({ min: 1, max: 8 }), { minLength: 2, maxLength: 5 }),
  ),
  toss: fc.oneof(
    fc.constant('any'),
    fc.subarray(range(2, 9)).map((more) => [1, ...more]),
  ),
  last,
});

test.each([
  { game: days, setups: daysSetups },
  { game: nim, setups: nimSetups },
])('any set-up of $game.title keeps the contract', ({ game, setups }) => {
  const property = fc.property(setups as fc.Arbitrary<object>, fc.nat(999), (setup, seed) =>
    expectContract(game, setup, seed),
  );
  fc.assert(property, { seed: 12, numRuns: 60 });
});

test('under any rules, Days has no dead end short of its target', () => {
  const property = fc.property(daysSetups, (setup) => {
    const { rules } = played(days, setup);
    expect(reachable(rules).filter((each) => rules.legalMoves(each).length === 0)).toEqual([
      setup.target,
    ]);
  });
  fc.assert(property, { seed: 12, numRuns: 60 });
});

describe('the coach', () => {
  test.each([
    [days, { target: { day: 25, month: 12 } }, /day is 13 more than its month/],
    [days, { target: { day: 12, month: 12 } }, /day is the same as its month/],
    [days, { target: { day: 5, month: 9 } }, /day is 4 less than its month/],
    [
      days,
      { last: 'loses' },
      /19 more.*as far as 28 September; after that.*31 October, 29 November and 30 December/,
    ],
    [days, { target: MARCH }, /no simple pattern.*backwards/],
    [nim, { toss: [1, 2, 3, 4] }, /one skull more than a multiple of five/],
    [nim, { last: 'wins' }, /^Leave a multiple of four/],
    [nim, { toss: [1, 3, 4], last: 'wins' }, /every 7 skulls.*leave 0 or 2 over/],
    [nim, { toss: 'any' }, /toss all but one/],
    [
      nim,
      { skulls: [3, 4, 5], toss: 'any', last: 'wins' },
      /^Split each row.*paired with one of its size\.$/,
    ],
    [nim, { skulls: [1, 3, 5, 7], toss: 'any' }, /odd number of ones/],
    [nim, { skulls: [6, 9], last: 'wins' }, /every heap of 4/],
    [nim, { skulls: [6, 9], toss: [1, 3, 4] }, /no simple pattern/],
  ])('tells the idea of set-up %#', (game, setup, idea) => {
    expect(lessonOf(played(game as typeof nim, setup)).idea).toMatch(idea);
  });

  test('groups the skulls, and maps the safe positions within reach', () => {
    const match = played(nim, { skulls: [3, 4, 5], toss: 'any', last: 'wins' });
    expect(
      groupsOnTable(match)?.map((row) => row.map(({ size, kind }) => `${size} ${kind}`).join()),
    ).toEqual(['1 paired,2 toss', '4 paired', '4 paired,1 paired']);
    expect(pilesToLeave(match)).toEqual([{ skulls: [1, 4, 5] }]);
    expect(pilesToLeave(played(nim, { skulls: 21 })).map(({ skulls }) => skulls)).toEqual([
      17, 13, 9, 5, 1,
    ]);
  });
});

describe('Cunning', () => {
  const movesFrom = (setup: object, game: typeof nim | typeof days = nim) =>
    new Set(
      range(1, 60).map((seed) =>
        computerMove(
          played(
            game as typeof nim,
            { level: 'cunning', first: 'computer', opponent: 'computer', ...setup },
            [],
            seed,
          ),
        ),
      ),
    );

  test('takes a win in three, and is blind to one in four', () => {
    expect(movesFrom({ skulls: 12 })).toEqual(new Set(['take 3']));
    expect(movesFrom({ skulls: 20 }).size).toBe(3);
  });

  test('avoids a loss in sight', () => {
    // Leaving 12 or 11 loses in three; leaving 13 wins, though not within sight.
    expect(movesFrom({ skulls: 14 })).toEqual(new Set(['take 1']));
  });

  test.each([
    [1, 4],
    [3, 51],
    [6, 97],
  ])(
    'is beaten in Days by a player who looks %i ahead in about %i of 100 games',
    (sight, percent) => {
      const { rules } = played(days);
      const wins = range(1, 500).filter((seed) => {
        let [position, isPlayers] = [rules.start, seed % 2 === 0];
        for (
          let counter = 0;
          rules.legalMoves(position).length > 0;
          counter++, isPlayers = !isPlayers
        ) {
          position = rules.play(
            position,
            pick(bestMovesWithin(rules, position, isPlayers ? sight : 3), {
              seed,
              purpose: '',
              counter,
            }),
          );
        }
        return !isPlayers;
      });
      expect(Math.abs(wins.length / 5 - percent)).toBeLessThan(5);
    },
  );
});

test("Simple keeps off a losing last move, takes a winning one, and tells the story's toss only under its rules", () => {
  expect(played(days, { last: 'loses' }).rules.simpleMoves?.({ day: 29, month: 12 })).toEqual([
    'day 30',
  ]);
  expect(played(days, { last: 'loses' }).rules.simpleMoves?.({ day: 30, month: 12 })).toEqual([
    'day 31',
  ]);
  expect(played(nim, { last: 'wins' }).rules.simpleMoves?.({ skulls: 2 })).toEqual(['take 2']);
  expect(played(nim, { last: 'wins' }).rules.simpleMoves?.({ skulls: 4 })).toHaveLength(3);
  expect(
    [{ last: 'wins' }, { toss: [1, 2] }, { skulls: 6 }].map(
      (setup) => played(nim, setup).rules.openingMove,
    ),
  ).toEqual([undefined, undefined, undefined]);
});

test.each([
  ['toss', '1-4', [1, 2, 3, 4]],
  ['toss', '1 – 2, 5', [1, 2, 5]],
  ['toss', '4;3;1', [1, 3, 4]],
  ['toss', '1, 3 or 4', [1, 3, 4]],
  ['toss', 'ANY', 'any'],
  ['skulls', '[3, 4, 5]', [3, 4, 5]],
  ['skulls', '3 4 5', [3, 4, 5]],
  ['skulls', '2', 2],
])('--%s %j is %j', (name, text, value) => {
  expect(readField(nim.fields[name], name, text)).toEqual({ kind: 'accepted', value });
});

test.each(['2 from 3', 'take 2 from 3', '2 FROM row 3', '2from3'])(
  '%j takes two from row 3',
  (text) => {
    const verdict = questions.toss.judge(text, played(nim, { skulls: [3, 4, 5] }), {} as never);
    expect(verdict).toEqual({ kind: 'accepted', value: { type: 'move', move: 'take 2 from 3' } });
  },
);
