import { expect, test } from 'vitest';
import { deal } from '../src/chance.ts';
import { computerMove } from '../src/computer.ts';
import { year } from '../src/days/calendar.ts';
import { range } from '../src/numbers.ts';
import {
  newDaysRecord,
  newNimRecord,
  positionOf,
  rulesOf,
  winnerOf,
  type GameRecord,
} from '../src/record.ts';

const SEEDS = range(1, 200);

function after(record: GameRecord, move: string) {
  return { ...record, moves: [...record.moves, move] };
}

/** The winners of every line of human play, with the computer in seat 1 and to move. */
function winners(record: GameRecord, seen = new Set<string>()): (number | null)[] {
  const key = JSON.stringify([positionOf(record), record.moves.length]);
  // His choice depends on the position and the move count alone, so lines that meet go on alike.
  if (seen.has(key)) return [];
  seen.add(key);
  if (winnerOf(record)) return [winnerOf(record)];
  const moves =
    record.moves.length % 2 === 0
      ? [computerMove(record)]
      : rulesOf(record).legalMoves(positionOf(record));
  return moves.flatMap((move) => winners(after(record, move), seen));
}

test('No Chance beats every line of human play from every winnable pile to 50', () => {
  for (const skulls of range(2, 50).filter((pile) => pile % 4 !== 1)) {
    const record = newNimRecord({ skulls, level: 'no-chance' }, skulls);
    expect(new Set(winners(record)), `${skulls} skulls`).toEqual(new Set([1]));
  }
});

test('No Chance beats every line of human play from every winnable date', () => {
  for (const start of year().flat()) {
    if (start.day - start.month === 19) continue;
    const setup = { start, opponent: 'computer', first: 'computer', level: 'no-chance' } as const;
    expect(new Set(winners(newDaysRecord(setup, 1)))).toEqual(new Set([1]));
  }
});

test('in a lost game of Days, No Chance does not hand over the last move', () => {
  const start = { day: 20, month: 1 };
  const setup = { start, opponent: 'computer', first: 'computer', level: 'no-chance' } as const;
  const moves = SEEDS.map((seed) => computerMove(newDaysRecord(setup, seed)));
  expect(moves).not.toContain('day 31');
  expect(moves).not.toContain('month 12');
});

test.each(['simple', 'no-chance'] as const)('at %s he opens on five by tossing two', (level) => {
  const moves = SEEDS.map((seed) => computerMove(newNimRecord({ level }, seed)));
  expect(new Set(moves)).toEqual(new Set(['take 2']));
});

test.each([
  [2, ['take 1']],
  [3, ['take 1', 'take 2']],
  [4, ['take 1', 'take 2', 'take 3']],
])('on %i skulls Simple tosses any number but the last', (skulls, expected) => {
  const moves = SEEDS.map((seed) => computerMove(newNimRecord({ skulls }, seed)));
  expect(new Set(moves)).toEqual(new Set(expected));
});

test('dealing shows every item before any comes again', () => {
  for (const seed of SEEDS) {
    const hand = range(4, 7).map((counter) => deal([1, 2, 3, 4], { seed, purpose: '', counter }));
    expect(new Set(hand)).toEqual(new Set([1, 2, 3, 4]));
  }
});
