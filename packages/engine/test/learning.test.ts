import { describe, expect, test } from 'vitest';
import { days, makeLink, moverWins, nim, range, winningMoves } from '../src/index.ts';
import {
  PUZZLES,
  afterStep,
  chaptersOf,
  exercisesFor,
  isComplete,
  lengthOf,
  nextPuzzle,
  openPuzzle,
  puzzleOfTheDay,
  startWorking,
  studyOf,
  type Step,
  type Study,
} from '../src/learning.ts';
import { newSaves, played } from './played.ts';

describe('the puzzles', () => {
  test('are forty or more, all different, in chapters that grow harder', () => {
    expect(new Set(PUZZLES.map(({ match }) => makeLink(match))).size).toBe(PUZZLES.length);
    expect(PUZZLES.length).toBeGreaterThanOrEqual(40);
    const [first, ...rest] = chaptersOf(PUZZLES).map(([, puzzles]) => puzzles.map(lengthOf));
    expect(new Set(first)).toEqual(new Set([1]));
    expect(rest.length).toBeGreaterThanOrEqual(5);
    for (const lengths of rest) {
      expect(lengths).toEqual(lengths.toSorted((a, b) => a - b));
      expect(lengths.at(-1)).toBeGreaterThan(lengths[0]);
    }
  });

  test('can each be won against No Chance, and leave no game behind', () => {
    const saves = newSaves();
    for (
      let puzzle = nextPuzzle(saves.solved());
      puzzle;
      puzzle = nextPuzzle(saves.solved(), puzzle)
    ) {
      const table = openPuzzle(puzzle, saves);
      while (table.question())
        table.send({
          type: 'MOVE',
          move: winningMoves(puzzle.match.rules, table.match().position)[0],
        });
      expect([table.match().winner, saves.solved().has(puzzle.id)]).toEqual([1, true]);
    }
    expect([saves.solved().size, saves.list()]).toEqual([PUZZLES.length, []]);
  });

  test('show a slip at once, and take it back', () => {
    const table = openPuzzle(PUZZLES[1], newSaves());
    const said = (move: string) =>
      table
        .send({ type: 'MOVE', move })
        .lines.map(({ text }) => text)
        .join();
    expect(said('take 1')).toBe(
      'A slip! You tossed 1, leaving 2. The chieftain tossed 1, leaving 1, and won. Try again.',
    );
    expect(said('take 3')).toContain('That loses at once.');
    table.send({ type: 'ANSWER', text: 'o' });
    expect([table.match().position, table.question()?.name]).toEqual([{ skulls: 3 }, 'toss']);
  });

  test('have one for each day, which the hour does not change', () => {
    const year = range(1, 366).map((day) => puzzleOfTheDay(new Date(2028, 0, day)));
    expect(year.filter(({ match }) => !moverWins(match.rules, match.position))).toEqual([]);
    expect(new Set(year.map(({ title }) => title)).size).toBeGreaterThan(250);
    expect(puzzleOfTheDay(new Date(2028, 0, 1, 23, 59)).match.record).toEqual(year[0].match.record);
  });
});

describe('working backwards', () => {
  const after = (study: Study, ...steps: Step[]) =>
    steps.reduce((working, step) => afterStep(study, working, step), startWorking(study));
  const choose = (study: Study, name: string): Step => ({
    type: 'choose',
    cell: study.cells.find((cell) => cell.name === name) as never,
  });

  test('answers a wrong mark with the moves that refute it, and keeps none', () => {
    const study = studyOf(played(nim)) as Study;
    const { said, marked } = after(study, choose(study, '7 skulls'), {
      type: 'mark',
      isSafe: true,
    });
    expect([said?.isWrong, said?.moves.map(({ name }) => name), marked.size]).toEqual([
      true,
      ['5 skulls'],
      0,
    ]);
    expect(
      after(study, choose(study, '5 skulls'), { type: 'mark', isSafe: false }).said?.moves.map(
        ({ label }) => label,
      ),
    ).toEqual(['4', '3', '2']);
  });

  test.each([
    [played(days, { target: { day: 25, month: 12 } }), 12],
    [played(nim, { toss: [1, 3, 4], last: 'wins' }), 6],
    [played(nim, { skulls: [3, 4, 5], toss: 'any', last: 'wins' }), 5],
  ])(
    'game %# is shown from the end, and then offered from the seat that wins',
    (match, safeCount) => {
      const study = studyOf(match) as Study;
      let working = startWorking(study);
      while (!isComplete(study, working)) {
        const known = working.marked;
        working = afterStep(study, working, { type: 'show' });
        expect(working.said?.moves.filter((cell) => !known.has(cell))).toEqual([]);
        working = afterStep(study, working, { type: 'cross-out' });
      }
      expect([...working.marked].filter(({ isSafe }) => isSafe)).toHaveLength(safeCount);
      expect(study.match.record.setup).toMatchObject({ level: 'no-chance', first: 'human' });
    },
  );

  test('lets the chieftain start on a safe pile', () => {
    expect(studyOf(played(nim, { skulls: 21 }))?.match.record.setup.first).toBe('computer');
  });
});

test("a worksheet's key has the known answers", () => {
  const answers = (match: Parameters<typeof studyOf>[0]) =>
    exercisesFor(match, studyOf(match) as Study).map(
      ({ question, answer }) => `${question} ${answer}`,
    );
  expect(answers(played(nim))).toEqual([
    expect.stringMatching(/at 7 skulls.* Toss 2\.$/),
    expect.stringMatching(/5 skulls.* Second\./),
    expect.stringContaining('multiple of four'),
  ]);
  expect(answers(played(nim, { skulls: [1, 3, 5, 7], toss: 'any' }))[1]).toMatch(
    /at 5, 7 skulls.*First. Toss 2 from row 2\./,
  );
  expect(answers(played(days))[1]).toContain('First. Move to 20 January.');
});
