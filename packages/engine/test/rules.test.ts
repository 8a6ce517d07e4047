import { describe, expect, test } from 'vitest';
import { year } from '../src/days/calendar.ts';
import { daysRules } from '../src/days/rules.ts';
import type { Rules } from '../src/game.ts';
import { nimRules } from '../src/nim/rules.ts';
import { range } from '../src/numbers.ts';
import { moverWins, winningMoves } from '../src/solver.ts';

const dates = year().flat();
const piles = range(0, 50).map((skulls) => ({ skulls }));

const games: { name: string; rules: Rules<never, object>; positions: object[]; ends: object[] }[] =
  [
    { name: 'Days', rules: daysRules, positions: dates, ends: [{ day: 31, month: 12 }] },
    { name: 'Nim', rules: nimRules, positions: piles, ends: [{ skulls: 0 }, { skulls: 1 }] },
  ];

describe.each(games)('the contract of $name', ({ rules, positions, ends }) => {
  test('keys tell positions apart', () => {
    expect(new Set(positions.map((position) => rules.key(position))).size).toBe(positions.length);
  });

  test('only the endings have no move, so play cannot deadlock', () => {
    expect(positions.filter((position) => rules.legalMoves(position).length === 0)).toEqual(ends);
  });

  test('moves are short strings that lead to different, known positions', () => {
    const known = new Set(positions.map((position) => JSON.stringify(position)));
    for (const position of positions) {
      const moves = rules.legalMoves(Object.freeze(position));
      const reached = moves.map((move) => JSON.stringify(rules.play(position, move)));
      expect(moves.filter((move) => !/^[a-z]+ \d+$/.test(move))).toEqual([]);
      expect(new Set(reached.filter((next) => known.has(next))).size).toBe(moves.length);
    }
  });

  test('every move goes the same way, so every game ends', () => {
    const directions = positions.flatMap((from) =>
      rules
        .legalMoves(from)
        .map((move) => Math.sign(rules.key(rules.play(from, move)) - rules.key(from))),
    );
    expect([[1], [-1]]).toContainEqual([...new Set(directions)]);
  });

  test('Simple has a legal move wherever there is one', () => {
    for (const position of positions) {
      const legal = rules.legalMoves(position);
      expect(legal).toEqual(expect.arrayContaining(rules.simpleMoves(position)));
      expect(rules.simpleMoves(position).length > 0).toBe(legal.length > 0);
    }
  });
});

describe('known answers', () => {
  test('Days has 365 positions and 7,352 moves', () => {
    expect(dates).toHaveLength(365);
    expect(dates.flatMap((date) => daysRules.legalMoves(date))).toHaveLength(7352);
  });

  test('the mover loses Days exactly where day - month = 19', () => {
    expect(dates.filter((date) => !moverWins(daysRules, date))).toEqual(
      range(1, 12).map((month) => ({ day: month + 19, month })),
    );
  });

  test('the mover loses Nim exactly on 4k + 1 skulls', () => {
    expect(piles.filter((pile) => !moverWins(nimRules, pile))).toEqual(
      range(0, 12).map((k) => ({ skulls: 4 * k + 1 })),
    );
  });

  test('the winning moves lead to those positions', () => {
    expect(winningMoves(daysRules, { day: 5, month: 2 })).toEqual(['day 21']);
    expect(winningMoves(daysRules, { day: 25, month: 2 })).toEqual(['month 6']);
    expect(winningMoves(nimRules, { skulls: 7 })).toEqual(['take 2']);
    expect(winningMoves(nimRules, { skulls: 9 })).toEqual([]);
  });
});
