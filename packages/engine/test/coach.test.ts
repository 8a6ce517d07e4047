import { describe, expect, test } from 'vitest';
import {
  afterBestMove,
  describeReviewedTurn,
  canRetry,
  describeBetterMove,
  describeTurningPoint,
  describeProgress,
  reviewOf,
  winningMoves,
} from '../src/index.ts';
import { days } from '../src/days.ts';
import { allPiles, groupsOnTable, nim } from '../src/nim.ts';
import { hintFor } from '../src/strategy/advice.ts';
import { played } from './played.ts';

describe('hints', () => {
  const steps = (match: Parameters<typeof hintFor>[0]) => [1, 2, 3].map((n) => hintFor(match, n));

  test('keep the move for the third step', () => {
    const [canWin, whereToLook, move] = steps(played(days, { start: { day: 5, month: 2 } }));
    expect(canWin).toContain('can be won');
    expect(whereToLook).toContain('February is month 2, and 5 - 2 = 3');
    expect(canWin + whereToLook).not.toMatch(/21|19/);
    expect(move).toMatch(/21 February. February is month 2, and 21 - 2 = 19/);
  });

  test('give the toss that leaves 4k + 1', () => {
    expect(steps(played(nim, { skulls: 12, first: 'human' }))[2]).toMatch(/^Toss 3.*leaves 9/);
  });

  test('are honest about a lost position', () => {
    const [canWin, , move] = steps(played(nim, { skulls: 9, first: 'human' }));
    expect(canWin).toContain('cannot be won');
    expect(move).toContain('no move wins');
  });

  const from = (day: number, month: number, rules = {}) =>
    played(days, { start: { day, month }, ...rules });

  test.each([
    [from(30, 12), 'move to 31 December. That wins the game.'],
    [from(30, 12, { last: 'loses' }), 'move to 31 December. That loses the game.'],
    [from(30, 11), 'move to 30 December. After that, you cannot win against perfect play.'],
    [played(nim, { skulls: 2, last: 'wins' }, ['take 1']), 'toss 1. That wins the game.'],
  ])('say so when a move is forced (%#)', (match, words) => {
    expect(new Set(steps(match))).toEqual(new Set([`You have only one move: ${words}`]));
  });

  test.each([
    [from(25, 12), 'Move to 31 December. That wins the game.'],
    [from(25, 3, { target: { day: 31, month: 3 } }), 'Move to 31 March. That wins the game.'],
    [played(nim, { skulls: 4 }), 'Toss 3. That wins the game.'],
  ])('point to the ending, and not to a pattern, on a final move (%#)', (match, words) => {
    const [, whereToLook, move] = steps(match);
    expect(whereToLook).toMatch(/^One move is enough.* (wins|loses)\.$/);
    expect(move).toBe(words);
  });

  test('do not call it a win in one if the other player has yet to make the losing move', () => {
    expect(steps(from(25, 12, { last: 'loses' })).slice(1)).toEqual([
      expect.stringMatching(
        /^You can force the other player to lose on their next move.* loses\.$/,
      ),
      'Move to 30 December. The other player then has to move to 31 December, which loses.',
    ]);
  });

  test('stop asking for pairs when the last skull loses and pairs would lose', () => {
    const rows = (last: string) => steps(played(nim, { skulls: [1, 1, 5], toss: 'any', last }));
    expect(rows('wins').join()).toMatch(/no partner.*Toss 5 from row 3/);
    expect(rows('loses').join()).toMatch(/pairs no longer help.*Toss 4 from row 3/);
  });
});

describe('the map of Nim in rows', () => {
  const sizesIn = (row, ...kinds: string[]) =>
    row.filter(({ kind }) => kinds.includes(kind)).map(({ size }) => size);
  const sum = (sizes: number[]) => sizes.reduce((total, size) => total + size, 0);

  test('marks all three skulls in Marienbad at 1,3,1,1, since tossing two loses', () => {
    const groups = groupsOnTable(played(nim, { skulls: [1, 3, 1, 1], toss: 'any' }));
    expect(groups?.map((row) => sum(sizesIn(row, 'toss')))).toEqual([0, 3, 0, 0]);
  });

  test.each([
    { skulls: [1, 3, 5, 7], toss: 'any', last: 'loses' },
    { skulls: [1, 3, 5, 7], toss: 'any', last: 'wins' },
    { skulls: [3, 4, 5], toss: 'any', last: 'loses' },
    { skulls: [6, 9], toss: [1, 2, 3], last: 'wins' },
    { skulls: [4, 5, 6], toss: [1, 2], last: 'loses' },
  ])('marks a toss exactly where one wins, and only true pairs, in all of %j', (setup) => {
    const start = played(nim, setup);
    const { rules } = start;
    for (const position of allPiles(start.record.setup)) {
      const rows = groupsOnTable({ ...start, position }) ?? [];
      const drawn = rows.map((row) => sum(row.map(({ size }) => size)));
      expect(drawn).toEqual(position.skulls);

      const marked = rows.flatMap((row, index) =>
        sizesIn(row, 'toss').map((count) => `take ${count} from ${index + 1}`),
      );
      expect(marked).toEqual(winningMoves(rules, position).slice(0, 1));
      const paired = rows.flatMap((row) => sizesIn(row, 'paired'));
      expect(paired.reduce((odd, size) => odd ^ size, 0)).toBe(0);
    }
  });
});

test.each([
  [{}, 'The chieftain won (you had help)'],
  [{ names: ['Ada'] }, 'The chieftain won (Ada had help)'],
])('the help in a lost game of %j is said to be the loser’s', (setup, words) => {
  const match = played(nim, setup, ['take 2', 'take 3']);
  expect(describeProgress({ ...match, record: { ...match.record, helped: true } })).toBe(words);
});

describe('review', () => {
  test("marks the brief's example game, which turned on 5 December", () => {
    const match = played(days, {}, ['day 5', 'month 2', 'month 12', 'day 31']);
    const review = reviewOf(match);
    expect(review.turns.map(({ quality, betterMove }) => [quality, betterMove])).toEqual([
      ['threw-it-away', 'day 20'],
      ['threw-it-away', 'day 20'],
      ['threw-it-away', 'day 21'],
      ['kept-the-win', undefined],
    ]);
    expect(describeTurningPoint(match, review)).toBe(
      'The turning point was move 3. Player 1 could have won from 5 February.',
    );
    expect(describeBetterMove(match, review.turns[2])).toContain('21 February');
  });

  test('has a verdict, a better move and a retry for each move', () => {
    const match = played(days, {}, ['day 5', 'month 2', 'day 21', 'day 22']);
    const { turns } = reviewOf(match);
    expect(turns.map((turn) => afterBestMove(match, turn).record.moves.join())).toEqual([
      'day 20',
      'day 5,day 20',
      'day 5,month 2,day 21',
      'day 5,month 2,day 21,day 22',
    ]);
    expect(turns.map((turn) => describeBetterMove(match, turn))).toEqual([
      expect.stringContaining('The better move: Move to 20 January.'),
      expect.stringContaining('The better move: Move to 20 January.'),
      expect.stringContaining('No move was better. February is month 2, and 21 - 2 = 19'),
      expect.stringContaining('Every move from 21 February loses'),
    ]);
    expect(describeReviewedTurn(match, turns[1])).toBe(
      'Player 2 moved to 5 February. Player 2 could have won from 5 January.',
    );
    expect(turns.every((turn) => canRetry(match, turn))).toBe(true);
  });

  test('finds no turning point for a player who never had a chance', () => {
    const review = reviewOf(played(nim, {}, ['take 2', 'take 2']));
    expect(review.turns.map(({ quality }) => quality)).toEqual(['already-lost', 'kept-the-win']);
    expect(review.turningPoint).toBeUndefined();
  });

  test("never blames the player for the computer's mistake", () => {
    // From 8, the chieftain throws the win away with 1, and the player keeps it with 2.
    const unfinished = played(nim, { skulls: 8 }, ['take 1', 'take 2']);
    expect(reviewOf(unfinished).turningPoint).toBeUndefined();
    const won = played(nim, { skulls: 8 }, ['take 1', 'take 2', 'take 1', 'take 3']);
    expect(describeTurningPoint(won, reviewOf(won))).toContain('The chieftain could have won');
    expect(won.turns.map((turn) => canRetry(won, turn))).toEqual([false, true, false, true]);
  });

  test('counts tossing the last skull as throwing the win away', () => {
    const { turningPoint } = reviewOf(played(nim, {}, ['take 2', 'take 3']));
    expect(turningPoint).toMatchObject({ index: 1, betterMove: 'take 2' });
  });
});
