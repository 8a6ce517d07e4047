import { expect, test } from 'vitest';
import { days } from '../src/days.ts';
import { year } from '../src/games/days/calendar.ts';
import { replay } from '../src/index.ts';
import { nim } from '../src/nim.ts';
import { deal } from '../src/rules/chance.ts';
import type { Match } from '../src/rules/game.ts';
import { computerMove } from '../src/strategy/computer.ts';
import { range } from '../src/text.ts';
import { played } from './played.ts';

const SEEDS = range(1, 200);

/** The winners of every line of human play, with the computer in seat 1 and to move. */
function winners(match: Match, seen = new Set<string>()): (number | null)[] {
  const { game, record } = match;
  if (match.winner) return [match.winner];
  return (match.seat === 1 ? [computerMove(match)] : match.legalMoves).flatMap((move) => {
    const key = JSON.stringify([match.rules.play(match.position, move), record.moves.length]);
    // His choice depends on the position and the move count alone, so lines that meet go on alike.
    if (seen.has(key)) return [];
    return winners(replay(game, { ...record, moves: [...record.moves, move] }), seen.add(key));
  });
}

test('No Chance beats every line of human play from every winnable pile to 50', () => {
  for (const skulls of range(2, 50).filter((pile) => pile % 4 !== 1)) {
    const match = played(nim, { skulls, level: 'no-chance' }, [], skulls);
    expect(new Set(winners(match)), `${skulls} skulls`).toEqual(new Set([1]));
  }
});

test('No Chance beats every line of human play from every winnable date', () => {
  for (const start of year().flat()) {
    if (start.day - start.month === 19) continue;
    const setup = { start, opponent: 'computer', first: 'computer', level: 'no-chance' } as const;
    expect(new Set(winners(played(days, setup, [], 1)))).toEqual(new Set([1]));
  }
});

test('in a lost game of Days, No Chance does not hand over the last move', () => {
  const start = { day: 20, month: 1 };
  const setup = { start, opponent: 'computer', first: 'computer', level: 'no-chance' } as const;
  const moves = SEEDS.map((seed) => computerMove(played(days, setup, [], seed)));
  expect(moves).not.toContain('day 31');
  expect(moves).not.toContain('month 12');
});

test.each(['simple', 'no-chance'] as const)('at %s he opens on five by tossing two', (level) => {
  const moves = SEEDS.map((seed) => computerMove(played(nim, { level }, [], seed)));
  expect(new Set(moves)).toEqual(new Set(['take 2']));
});

test.each([
  [2, ['take 1']],
  [3, ['take 1', 'take 2']],
  [4, ['take 1', 'take 2', 'take 3']],
])('on %i skulls Simple tosses any number but the last', (skulls, expected) => {
  const moves = SEEDS.map((seed) => computerMove(played(nim, { skulls }, [], seed)));
  expect(new Set(moves)).toEqual(new Set(expected));
});

test('dealing shows every item before any comes again', () => {
  for (const seed of SEEDS) {
    const hand = range(4, 7).map((counter) => deal([1, 2, 3, 4], { seed, purpose: '', counter }));
    expect(new Set(hand)).toEqual(new Set([1, 2, 3, 4]));
  }
});
