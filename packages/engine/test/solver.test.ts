import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { checkRules } from '../src/index.ts';
import { moverWins, nim, winningMoves, type Rules } from '../src/public.ts';
import { played } from './played.ts';

// Take one or two, and the last one wins: the mover loses exactly at the multiples of three.

const movesFrom = (left: number) => ['1', '2'].filter((move) => Number(move) <= left);

const takeAway: Rules<number> = {
  start: 7,
  legalMoves: movesFrom,
  play: (left, move) => left - Number(move),
  moverWinsAtEnd: () => false,
};

/** The same game, with each number held in some other way. */
function heldAs(hold: (left: number) => unknown, more: Partial<Rules> = {}) {
  const positions = Array.from({ length: 7 }, (_, left) => hold(left));
  const leftIn = (position: unknown) => positions.findIndex((each) => Object.is(each, position));
  const rules: Rules = {
    start: positions[6],
    legalMoves: (position) => movesFrom(leftIn(position)),
    play: (position, move) => positions[leftIn(position) - Number(move)],
    moverWinsAtEnd: () => false,
    ...more,
  };
  return () => positions.flatMap((position, left) => (moverWins(rules, position) ? [] : left));
}

class Hidden {
  #left: number;
  constructor(left: number) {
    this.#left = left;
  }
  left() {
    return this.#left;
  }
}

test.each<[string, (left: number) => unknown]>([
  ['a Set', (left) => new Set([left])],
  ['a Map, deep inside', (left) => ({ piles: [new Map([['left', left]])] })],
  ['a BigInt', BigInt],
  ['what JSON makes null', (left) => [[null, undefined, NaN, Infinity, -Infinity, 0, -0][left]]],
  ['fields that are undefined', (left) => ({ [`pile${left}`]: undefined })],
  ["an array's own field", (left) => Object.assign([], { left })],
  ['text that looks like data', (left) => [1, '1', [1], '[1]', ['1,1'], ['1', '1'], [1, 1]][left]],
  ["another realm's objects", (left) => runInNewContext(`({ piles: [${left}] })`)],
])('a position that holds %s is solved', (_, hold) => {
  expect(heldAs(hold)()).toEqual([0, 3, 6]);
});

test.each<[string, (left: number) => unknown]>([
  ['an object of class Hidden', (left) => new Hidden(left)],
  ['an object of class unknown', (left) => Object.create({ left })],
  ['a function', (left) => ({ left: () => left })],
  ['a symbol', (left) => ({ [Symbol('left')]: left })],
  [
    'itself',
    () => {
      const loop: unknown[] = [];
      loop.push(loop);
      return loop;
    },
  ],
])('a position that holds %s is refused', (what, hold) => {
  expect(heldAs(hold)).toThrow(`A position holds ${what}`);
});

test('a key makes any position solvable', () => {
  const key = (position: Hidden) => `${position.left()}`;
  expect(heldAs((left) => new Hidden(left), { key })()).toEqual([0, 3, 6]);
});

test.each([
  [{ moverWinsAtEnd: () => null }, 'moverWinsAtEnd() must be true or false, but is null.'],
  [{ legalMoves: () => new Set(['1']) }, 'legalMoves() must be an array, but is of type Set.'],
  [{ legalMoves: () => [1] }, 'legalMoves() must be a string that is not empty, but is 1.'],
  [{ play: () => undefined }, 'play() must be a position, but is undefined.'],
])('faulty rules are refused: %#', (fault, message) => {
  expect(() => moverWins({ ...takeAway, ...(fault as object) }, 7)).toThrow(message);
});

test('rules that change a position in place are refused', () => {
  const rules: Rules<{ left: number }> = {
    start: { left: 4 },
    legalMoves: ({ left }) => movesFrom(left),
    play: (pile, move) => Object.assign(pile, { left: pile.left - Number(move) }),
    moverWinsAtEnd: () => false,
  };
  expect(() => moverWins(rules, rules.start)).toThrow('play must return a copy');
});

test('a game of 9,000 moves and more is solved', () => {
  expect(moverWins(takeAway, 18_000)).toBe(false);
  expect(winningMoves(takeAway, 18_002)).toEqual(['2']);
});

test.each(['push', 'unshift'] as const)('a pass is refused, with its position (%s)', (add) => {
  const rules: Rules<number> = {
    ...takeAway,
    legalMoves(left) {
      const moves = movesFrom(left);
      if (left === 3) moves[add]('0');
      return moves;
    },
  };
  expect(() => moverWins(rules, 3)).toThrow('this position can repeat: 3');
  expect(() => checkRules(rules)).toThrow('this position can repeat: 3');
});

test('a game that is too large is refused, and a smaller one is solved afterwards', () => {
  const rules = { ...takeAway };
  expect(() => moverWins(rules, 1e9)).toThrow(/the limit is 200,000 positions.*"key"/);
  expect(moverWins(rules, 9)).toBe(false);
});

test('so is one with too many moves, or with positions that are too long', () => {
  const moves = Array.from({ length: 10_000 }, () => '1');
  expect(() => moverWins({ ...takeAway, legalMoves: () => moves }, 0)).toThrow('2,000,000 moves');
  const key = (left: number) => `${left}`.padEnd(100_000);
  expect(() => moverWins({ ...takeAway, key }, 1000)).toThrow('15,000,000 characters');
});

test("Nim's largest table is within the limits", () => {
  const { rules } = played(nim, { skulls: [3, 6, 9, 13, 19], toss: 'any' });
  expect(() => checkRules(rules)).not.toThrow();
});
