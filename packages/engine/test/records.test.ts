import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  GAMES,
  RecordError,
  days,
  makeLink,
  makeRecordFile,
  newRecord,
  nim,
  openRecord,
  replay,
  standingsOf,
  type Match,
} from '../src/index.ts';
import { played } from './played.ts';

const parseRecord = (text: string) => openRecord(text, GAMES).record;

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
const anyMatch = fc
  .tuple(
    fc.constantFrom(...GAMES),
    fc.record({ names, level }),
    seed,
    fc.array(fc.nat()),
    fc.boolean(),
  )
  .map(([game, setup, luck, choices, helped]) =>
    choices.reduce<Match>(
      (match, choice) => {
        const { record, legalMoves } = match;
        return match.winner
          ? match
          : replay(game, {
              ...record,
              moves: [...record.moves, legalMoves[choice % legalMoves.length]],
            });
      },
      replay(game, { ...newRecord(game, setup, luck), helped }),
    ),
  );

test('any game survives as a file, and as a link that needs no quoting', () => {
  const property = fc.property(anyMatch, (match) => {
    expect(parseRecord(makeRecordFile(match))).toEqual(match.record);
    expect(parseRecord(makeLink(match))).toEqual(match.record);
    expect(makeLink(match)).toMatch(/^[\w.-]+$/);
  });
  fc.assert(property, { seed: 3 });
});

const changed = (change: object) => JSON.stringify({ ...newRecord(days, {}, 1), ...change });

test.each([
  ['', 'it is empty'],
  ['hello', 'not a Last Move game'],
  ['{"game":', 'JSON is broken'],
  ['{}', 'no format version'],
  ['{"version":2}', 'newer Last Move (format 2)'],
  ['2.chess.whatever', 'newer Last Move (format 2)'],
  ['1.nim.1.0.t9.e30', 'move 1, "t9", is not legal'],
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
  const secondWins = (players: string[], helped = false) =>
    replay(days, { ...played(days, { names: players }, ['day 31', 'month 12']).record, helped });
  const records = [
    secondWins(['Ann', 'Bo']),
    secondWins(['Bo', 'Ann'], true),
    secondWins(['Bo', 'Ann']),
    played(nim),
  ];
  expect(standingsOf(records)).toEqual([
    {
      title: 'Days of the Year, two players',
      rivals: ['Ann', 'Bo'],
      score: [2, 1],
      helpedGames: 1,
    },
  ]);
});
