import {
  computerMove,
  moverWins,
  newRecord,
  playerAt,
  replay,
  winningMoves,
  withMove,
} from '@last-move/engine';
import { days } from '@last-move/engine/days';
import { nim } from '@last-move/engine/nim';
import { describe, expect, test, vi } from 'vitest';
import { LADDERS, ladderOf } from '../src/climb.ts';
import { isOnStep, ladderProgress, starsFor, startStep } from '../src/ladder.ts';
import { puzzleOfTheDay } from '../src/puzzles/chapters.ts';
import { dailyShareText } from '../src/puzzles/share.ts';
import { dailyProgress, dailyPuzzleId } from '../src/puzzles/streak.ts';

const played = (game, setup, moves, helped = false) =>
  replay(game, { ...newRecord(game, setup, 1), moves, helped });

describe('the ladders', () => {
  const steps = LADDERS.flatMap((ladder) =>
    ladder.steps.map((step) => ({ title: `${ladder.game.name}: ${step.name}`, ladder, step })),
  );

  test.each(steps)('the player can force a win on $title', ({ ladder, step }) => {
    let match = startStep(ladder, step);
    const { rules, record } = match;
    expect(moverWins(rules, rules.start)).toBe(playerAt(record.setup, 1) === 'human');

    match = replay(ladder.game, { ...record, seed: 1 });
    while (!match.winner) {
      const isHumansTurn = playerAt(record.setup, match.seat) === 'human';
      const move = isHumansTurn ? winningMoves(rules, match.position)[0] : computerMove(match);
      match = replay(ladder.game, withMove(match.record, move));
    }
    expect(ladderProgress(ladder, [match]).steps.filter(({ stars }) => stars > 0)).toMatchObject([
      { name: step.name, stars: 3 },
    ]);
  });

  test("Nim's first step is the brief's own game", () => {
    const ladder = ladderOf('nim');
    expect(startStep(ladder, ladder.steps[0], { names: ['Ada'] }).record.setup).toMatchObject({
      skulls: 5,
      toss: [1, 2, 3],
      last: 'loses',
      first: 'computer',
      level: 'simple',
      names: ['Ada'],
    });
  });

  test('a game need not have a ladder', () => {
    expect(ladderOf('squares')).toBeUndefined();
  });
});

describe('stars', () => {
  const ladder = ladderOf('nim');
  const twelve = { skulls: 12, first: 'human' };
  const takes = (...counts) => counts.map((count) => `take ${count}`);
  // The piles to leave are 9, 5 and 1.
  const perfect = takes(3, 1, 3, 1, 3);
  const lucky = takes(1, 3, 3, 1, 3);
  const lost = takes(3, 3, 2, 3);

  test.each([
    ['an unfinished game', takes(3, 1), false, 0],
    ['a loss', lost, false, 0],
    ['a win with help', perfect, true, 1],
    ['a win after a mistake', lucky, false, 2],
    ['a perfect win', perfect, false, 3],
  ])('for %s', (_, moves, helped, stars) => {
    expect(starsFor(played(nim, twelve, moves, helped))).toBe(stars);
  });

  test('a step keeps its best result, and the lowest step not won is next', () => {
    const games = [lucky, lost].map((moves) => played(nim, twelve, moves));
    const progress = ladderProgress(ladder, [...games, played(nim, twelve, perfect, true)]);
    expect(progress.steps.map(({ stars }) => stars)).toEqual([0, 2, 0, 0, 0, 0, 0]);
    expect(progress).toMatchObject({ stepsWon: 1, next: { number: 1 } });
    expect(ladderProgress(ladder, [...games, played(nim, {}, takes(2, 2))]).next.number).toBe(3);
  });

  test.each([
    [{ names: ['Ada'], without: ['hints'] }, true],
    [{ opponent: 'human' }, false],
    [{ level: 'cunning' }, false],
    [{ first: 'computer' }, false],
    [{ last: 'wins' }, false],
  ])('a game with %j is on the step: %s', (change, isOn) => {
    const match = played(nim, { ...twelve, ...change }, []);
    expect(isOnStep(ladder, ladder.steps[1], match)).toBe(isOn);
  });

  test("another game's match is on no step", () => {
    expect(isOnStep(ladder, ladder.steps[0], played(days, {}, []))).toBe(false);
  });
});

describe('the daily streak', () => {
  const solvedOn = (...dates) => new Set(dates.map((date) => `day-${date}`));
  const streakAt = (time, solved) => dailyProgress(solved, new Date(time)).streak;

  test("counts the daily puzzle's own id", () => {
    const today = new Date(2027, 2, 5);
    expect([puzzleOfTheDay(today).id, dailyPuzzleId(today)]).toEqual(Array(2).fill('day-20270305'));
  });

  test("lasts until the player's own midnight at the end of a missed day", () => {
    vi.stubEnv('TZ', 'Pacific/Auckland');
    const solved = solvedOn(20261230, 20261231, 20270101);
    expect(streakAt('2027-01-01T23:59+13:00', solved)).toBe(3);
    expect(streakAt('2027-01-02T00:01+13:00', solved)).toBe(3);
    expect(streakAt('2027-01-02T23:59+13:00', solved)).toBe(3);
    expect(streakAt('2027-01-03T00:01+13:00', solved)).toBe(0);
  });

  test('starts again after a missed day', () => {
    expect(streakAt('2028-03-02T09:00', solvedOn(20280227, 20280228, 20280301, 20280302))).toBe(2);
  });

  test.each([
    ['Europe/London', '2027-03-29T00:30+01:00', [20270327, 20270328, 20270329]],
    ['Europe/London', '2027-10-31T23:30+00:00', [20271029, 20271030, 20271031]],
    ['America/Santiago', '2026-09-07T00:30-03:00', [20260905, 20260906, 20260907]],
  ])('counts each day once when the clocks change in %s, at %s', (zone, time, dates) => {
    vi.stubEnv('TZ', zone);
    expect(streakAt(time, solvedOn(...dates))).toBe(3);
  });

  test('the week runs from Monday to Sunday', () => {
    const { week } = dailyProgress(solvedOn(20261227, 20261228, 20270102), new Date(2027, 0, 3));
    const names = (some) => some.map(({ name }) => name);
    expect(names(week.filter(({ isSolved }) => isSolved))).toEqual(['Monday', 'Saturday']);
    expect(names(week.filter(({ isToday }) => isToday))).toEqual(['Sunday']);
  });

  test('is shared with the date, the week and the streak, and nothing of the puzzle', () => {
    expect(dailyShareText(solvedOn(20270301, 20270303, 20270304), new Date(2027, 2, 4))).toBe(
      'Last Move puzzle, 4 March 2027: solved!\nThis week: 🟨⬜🟨🟨\nStreak: 2 days',
    );
  });
});
