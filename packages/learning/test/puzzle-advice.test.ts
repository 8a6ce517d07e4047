import { GAMES, moverWins, openRecord } from '@last-move/engine';
import type { CalendarDate, DaysSetup } from '@last-move/engine/days';
import { nim, rowsOf, totalOf, type NimSetup, type Pile } from '@last-move/engine/nim';
import { played, reachable } from '@last-move/engine/testing';
import { range } from '@last-move/engine/text';
import { describe, expect, test } from 'vitest';
import { PUZZLES, puzzleOfTheDay } from '../src/puzzles/chapters.ts';
import type { Puzzle } from '../src/puzzles/puzzle.ts';
import released from './fixtures/puzzle-ids.json' with { type: 'json' };

test('an id that has been released still means the same puzzle', () => {
  const daily = range(1, 6).map((day) => puzzleOfTheDay(new Date(2027, 2, day)));
  const setups = new Map([...PUZZLES, ...daily].map(({ id, match }) => [id, match.record.setup]));
  for (const [id, link] of Object.entries(released))
    expect([id, setups.get(id)]).toEqual([id, openRecord(link, GAMES).record.setup]);
});

/** Whether a reader who has understood the advice would be glad to leave a position. */
type Reading = (position: Pile & CalendarDate, puzzle: Puzzle) => boolean;

const GROUP_SIZES = { eights: 8, fours: 4, twos: 2, ones: 1 };

/** Splits the rows into just those groups that the advice names. */
const isPaired: Reading = (pile, { idea }) => {
  let rests = rowsOf(pile);
  return Object.entries(GROUP_SIZES).every(([word, size]) => {
    if (!idea.includes(word)) return true;
    const groups = rests.reduce((sum, rest) => sum + Math.floor(rest / size), 0);
    rests = rests.map((rest) => rest % size);
    return groups % 2 === 0;
  });
};

/** Knows of the exception only if the advice tells of it. */
const orOddOnes =
  (reading: Reading): Reading =>
  (pile, puzzle) =>
    puzzle.idea.includes('odd number') && Math.max(...rowsOf(pile)) <= 1
      ? totalOf(pile) % 2 === 1
      : reading(pile, puzzle);

const isSafePile: Reading = (pile) => totalOf(pile) % 4 === 1;
const isSafeDate: Reading = ({ day, month }) => day - month === 19;

const READINGS: Record<string, Reading> = {
  'Win in one': (position, puzzle) =>
    (puzzle.match.game === nim ? isSafePile : isSafeDate)(position, puzzle),
  'Safe piles': isSafePile,
  'Safe dates': isSafeDate,
  'The whole table': isSafePile,
  'The whole year': isSafeDate,
  'A new ending'(position, { match }) {
    if (match.game === nim) return totalOf(position) % 4 === 0;
    const { day, month } = position;
    if ((match.record.setup as DaysSetup).last === 'wins') return day - month === 13;
    return month <= 9 ? day - month === 19 : day === [31, 29, 30][month - 10];
  },
  'Other tosses'(pile, { match }) {
    const { toss } = match.record.setup as NimSetup;
    return String(toss) === '1,3,4'
      ? [1, 3].includes(totalOf(pile) % 7)
      : totalOf(pile) % (toss.length + 1) === 1;
  },
  'Two rows': orOddOnes((pile) => new Set(rowsOf(pile)).size === 1),
  'Many rows': orOddOnes(isPaired),
};

describe("a chapter's advice", () => {
  test.each(PUZZLES)('agrees with the solver on every position of $id', (puzzle) => {
    const { rules } = puzzle.match;
    const misjudged = reachable(rules).filter(
      (position) =>
        READINGS[puzzle.chapter](position as never, puzzle) === moverWins(rules, position),
    );
    expect(misjudged).toEqual([]);
  });

  test('that the safe positions change is true of each of its puzzles', () => {
    const changed = PUZZLES.filter(({ idea }) => /changes|new safe/.test(idea));
    expect(changed).toHaveLength(11);
    const unchanged = changed.filter(({ match }) => {
      const usual = played(match.game).rules;
      return reachable(match.rules).every(
        (position) => moverWins(usual, position) === moverWins(match.rules, position),
      );
    });
    expect(unchanged.map(({ id }) => id)).toEqual([]);
  });
});
