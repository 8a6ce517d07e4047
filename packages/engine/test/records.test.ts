import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { RecordError, makeLink, makeRecordFile, parseRecord, standingsOf } from '../src/index.ts';
import {
  newDaysRecord,
  newNimRecord,
  positionOf,
  rulesOf,
  type GameRecord,
} from '../src/record.ts';

function fixture(name: string) {
  return readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');
}

// These files are what users have stored. They must open for ever, and must never be edited.
describe.each(['days', 'days-defaults', 'nim'])('format 1: %s', (name) => {
  const [file, link] = [fixture(`format-1/${name}.json`), fixture(`format-1/${name}.link`)];

  test('opens whole from a file, a link and an address', () => {
    for (const text of [file, link, `https://example.org/games/#${link}`]) {
      expect(parseRecord(text)).toEqual(JSON.parse(file));
    }
  });

  test('cut short anywhere, its link is refused', () => {
    for (let length = 0; length < link.trim().length; length++) {
      expect(() => parseRecord(link.slice(0, length))).toThrow(RecordError);
    }
  });
});

const names = fc.array(fc.string({ unit: 'binary', maxLength: 20 }), { maxLength: 2 });
const level = fc.constantFrom('simple' as const, 'no-chance' as const);
const seed = fc.maxSafeNat();
const anyRecord = fc
  .tuple(
    fc.oneof(
      fc.tuple(fc.record({ names, level }), seed).map((args) => newDaysRecord(...args)),
      fc
        .tuple(fc.record({ names, level, skulls: fc.integer({ min: 5, max: 50 }) }), seed)
        .map((args) => newNimRecord(...args)),
    ),
    fc.array(fc.nat()),
    fc.boolean(),
  )
  .map(([blank, choices, helped]) =>
    choices.reduce<GameRecord>(
      (record, choice) => {
        const moves = rulesOf(record).legalMoves(positionOf(record));
        if (moves.length === 0) return record;
        return { ...record, moves: [...record.moves, moves[choice % moves.length]] };
      },
      { ...blank, helped },
    ),
  );

test('any game survives as a file, and as a link that needs no quoting', () => {
  const property = fc.property(anyRecord, (record) => {
    expect(parseRecord(makeRecordFile(record))).toEqual(record);
    expect(parseRecord(makeLink(record))).toEqual(record);
    expect(makeLink(record)).toMatch(/^[\w.-]+$/);
  });
  fc.assert(property, { seed: 3 });
});

const changed = (change: object) => JSON.stringify({ ...newDaysRecord({}, 1), ...change });

test.each([
  ['', 'it is empty'],
  ['hello', 'not a Last Move game'],
  ['{"game":', 'JSON is broken'],
  ['{}', 'no format version'],
  ['{"version":2}', 'newer Last Move (format 2)'],
  ['2.chess.whatever', 'newer Last Move (format 2)'],
  ['1.nim.1.0.t9.e30', 'move 1, "take 9", is not legal'],
  [changed({ game: 'chess' }), '"game" is not valid'],
  [changed({ seed: undefined }), '"seed" is missing'],
  [changed({ setup: { start: { day: 30, month: 2 } } }), '"setup.start" is not valid'],
  [changed({ setup: { leapYear: true } }), '"setup.leapYear" is not valid'],
  [changed({ moves: ['day 31', 'month 2'] }), 'move 2, "month 2", is not legal'],
  [changed({ moves: ['day 31', 'month 12', 'day 32'] }), 'move 3'],
  [changed({ moves: ['\u001b[2J'] }), '"\ufffd[2J"'],
  [changed({}).padEnd(65_537), 'the limit is 64 kB'],
])('damaged record %# is refused with its cause', (text, cause) => {
  expect(() => parseRecord(text)).toThrow(cause);
});

test('standings count finished games by name, whoever moved first, and mark help', () => {
  const secondWins = (players: string[], helped = false) => ({
    ...newDaysRecord({ names: players }, 1),
    moves: ['day 31', 'month 12'],
    helped,
  });
  const records = [
    secondWins(['Ann', 'Bo']),
    secondWins(['Bo', 'Ann'], true),
    secondWins(['Bo', 'Ann']),
    newDaysRecord({ names: ['Ann', 'Bo'] }, 1),
  ];
  expect(standingsOf(records)).toEqual([
    {
      title: 'Days of the Year, two players',
      rivals: [
        { name: 'Ann', wins: 2 },
        { name: 'Bo', wins: 1 },
      ],
      games: 3,
      helpedGames: 1,
    },
  ]);
});
