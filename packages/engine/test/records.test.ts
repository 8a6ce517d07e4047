import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { days } from '../src/days.ts';
import { GAMES, RecordError, nameOf, newRecord, readName, replay } from '../src/index.ts';
import { nim } from '../src/nim.ts';
import { makeRecordFile, openRecord } from '../src/records/file.ts';
import { makeLink } from '../src/records/link.ts';
import { runningScore } from '../src/records/scores.ts';
import { textOfFile } from '../src/records/text-file.ts';
import type { Match } from '../src/rules/game.ts';
import { range } from '../src/text.ts';
import { played } from './played.ts';

const parseRecord = (text: string) => openRecord(text, GAMES).record;

function fixture(name: string) {
  return readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');
}

const HOUSE_DEFAULTS = {
  days: { leap: false, target: { day: 31, month: 12 }, last: 'wins', without: [] },
  nim: { toss: [1, 2, 3], last: 'loses', opponent: 'computer', without: [] },
};

// These files are what users have stored. They must open for ever, and must never be edited.
describe.each([
  'format-1/days',
  'format-1/days-defaults',
  'format-1/nim',
  'format-2/days',
  'format-2/nim',
  'format-2/set-up',
])('%s', (name) => {
  const [file, link] = [fixture(`${name}.json`), fixture(`${name}.link`).trim()];
  const stored = JSON.parse(file);
  const setup = { ...HOUSE_DEFAULTS[stored.game as 'days' | 'nim'], ...stored.setup };

  test('opens whole, and as one game, from a file, a link and an address', () => {
    const { id } = parseRecord(file);
    for (const text of [file, link, `https://example.org/games/#${link}`]) {
      expect(parseRecord(text)).toEqual({ id, ...stored, version: 2, setup });
    }
  });

  test('opens from its link as links really arrive', () => {
    const address = `https://10.school.example/7.b/#${link}`;
    const splits = range(1, address.length - 1).flatMap((at) =>
      ['\n', '\r\n> ', '=\r\n', ' ', '%20', '\u200b', '\u00ad', '%E2%80%8B'].map(
        (gap) => address.slice(0, at) + gap + address.slice(at),
      ),
    );
    const arrivals = [
      ...['.', ')', '/', '=', '==', '?utm_source=x', '&a=1', '…', ' and 2 more'].map(
        (end) => address + end,
      ),
      `<${address}>`,
      `"${link}"`,
      `[game](${address})`,
      `Try game 1 ${link} today!`,
      `“${link}”,`,
      address.replace('#', '%23'),
      address.replace('#', '?utm_source=x#'),
      `https://filter.example/?url=${encodeURIComponent(encodeURIComponent(address))}&data=1`,
      ...splits,
    ];
    const opens = (text: string) => {
      try {
        return makeLink(openRecord(text, GAMES)) === makeLink(openRecord(link, GAMES));
      } catch {
        return false;
      }
    };
    expect(arrivals.filter((text) => !opens(text))).toEqual([]);
  });

  test('cut short anywhere, its link is refused, whatever follows', () => {
    for (let length = 0; length < link.length; length++) {
      for (const end of ['', '.', ' see you'])
        expect(() => parseRecord(link.slice(0, length) + end)).toThrow(RecordError);
    }
  });
});

test('a file in Windows-1252 is refused, not garbled', () => {
  expect(() => textOfFile(Buffer.from(fixture('format-1/days.json'), 'latin1'))).toThrow(
    'not UTF-8',
  );
});

test('a name is as long as it looks, and two players never share one', () => {
  expect(readName('👩‍👩‍👧'.repeat(40)).kind).toBe('accepted');
  expect(readName('x'.repeat(41)).kind).toBe('refused');
  const match = played(days, { names: ['Player 2'] });
  expect([nameOf(match, 1), nameOf(match, 2)]).toEqual(['Player 2 (first)', 'Player 2 (second)']);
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
      replay(game, { ...newRecord(game, setup, luck), id: 'k3', helped }),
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
  ['{"version":3}', 'newer Last Move (format 3)'],
  ['3.chess.whatever', 'newer Last Move (format 3)'],
  ['http://127.0.0.1:3112', 'holds no game'],
  [changed({ setup: { target: { day: 29, month: 2 } } }), 'February has 28 days'],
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

test("a human who is called the chieftain does not share the chieftain's score", () => {
  const setup = { skulls: 2, first: 'human' };
  const games = [
    played(nim, { ...setup, names: ['Ann'] }, ['take 1']),
    played(nim, { ...setup, opponent: 'human', names: ['Ann', 'The chieftain'] }, ['take 1']),
  ];
  expect(runningScore(games, games[0])).toEqual([1, 0]);
});
