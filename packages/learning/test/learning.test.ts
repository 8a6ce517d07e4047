import { makeLink, moverWins, winningMoves } from '@last-move/engine';
import { days } from '@last-move/engine/days';
import { nim, rowsOf, totalOf, type Pile } from '@last-move/engine/nim';
import { played, wythoff } from '@last-move/engine/testing';
import { range } from '@last-move/engine/text';
import { holding, newSaves } from '@last-move/play/testing';
import { describe, expect, test } from 'vitest';
import {
  cellsToCrossOut,
  explainCell,
  foundAllSafe,
  studyOf,
  unmarkedCells,
  type Study,
} from '../src/backwards.ts';
import { PUZZLES, chaptersOf, nextPuzzle, puzzleOfTheDay } from '../src/puzzles/chapters.ts';
import { movesToSolve, startPuzzle, type Puzzle } from '../src/puzzles/puzzle.ts';
import { exercisesFor } from '../src/worksheet.ts';

const openPuzzle = (puzzle: Puzzle, saves = newSaves()) =>
  holding(startPuzzle(puzzle, { saves, isOnBoard: false }));

describe('the puzzles', () => {
  test('are forty or more, all different, in chapters that grow harder', () => {
    expect(new Set(PUZZLES.map(({ match }) => makeLink(match))).size).toBe(PUZZLES.length);
    expect(PUZZLES.length).toBeGreaterThanOrEqual(40);
    const [first, ...rest] = chaptersOf(PUZZLES).map(([, puzzles]) => puzzles.map(movesToSolve));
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
      const tab = openPuzzle(puzzle, saves);
      while (tab.view().question)
        tab.send({
          type: 'MOVE',
          move: winningMoves(puzzle.match.rules, tab.match().position)[0],
        });
      expect([tab.match().winner, saves.solved().has(puzzle.id)]).toEqual([1, true]);
    }
    expect([saves.solved().size, saves.list()]).toEqual([PUZZLES.length, []]);
  });

  test('show a mistake at once, and take it back', () => {
    const tab = openPuzzle(PUZZLES[1], newSaves());
    const said = (move: string) =>
      tab
        .send({ type: 'MOVE', move })
        .lines.map(({ text }) => text)
        .join();
    expect(said('take 1')).toBe(
      'A mistake! You tossed 1, leaving 2. The chieftain tossed 1, leaving 1, and won. Try again.',
    );
    expect(said('take 3')).toContain('That loses at once.');
    tab.send({ type: 'ANSWER', text: 'o' });
    expect([tab.match().position, tab.view().question?.name]).toEqual([{ skulls: 3 }, 'toss']);
  });

  test('open with the challenge, and end with no rematch', () => {
    const saves = newSaves();
    const tab = openPuzzle(PUZZLES[1], saves);
    const said = () => tab.view().lines.map(({ text }) => text);
    expect(said()).toEqual([
      'Look at how the game ends. You can win in 1 move.',
      'Your turn, at 3 skulls.',
    ]);
    tab.play('take 1');
    expect([tab.view().facts[0], saves.solved().size]).toMatchObject([
      { type: 'refused', refusal: { reason: 'mistake' } },
      0,
    ]);
    tab.play('take 2');
    expect(said()).toEqual([expect.stringContaining('toss two skulls'), 'Solved!']);
    expect(tab.can({ type: 'UNDO' })).toBe(false);
  });

  test('offer hints, but no map, review, options or redo', () => {
    const tab = openPuzzle(PUZZLES[1]).play('take 1');
    const types = ['HINT', 'PEEK', 'REVIEW', 'OPTIONS', 'REDO'] as const;
    expect(types.filter((type) => tab.can({ type }))).toEqual(['HINT']);
    expect(tab.send({ type: 'PEEK' }).showsMap).toBe(false);
  });

  test('have one for each day, which the hour does not change', () => {
    const year = range(1, 366).map((day) => puzzleOfTheDay(new Date(2028, 0, day)));
    expect(year.filter(({ match }) => !moverWins(match.rules, match.position))).toEqual([]);
    expect(new Set(year.map(({ title }) => title)).size).toBeGreaterThan(250);
    expect(puzzleOfTheDay(new Date(2028, 0, 1, 23, 59)).match.record).toEqual(year[0].match.record);
  });
});

describe('working backwards', () => {
  test('explains a position by the moves that show what it is', () => {
    const { cells } = studyOf(played(nim)) as Study;
    const shownBy = (skulls: number) => explainCell(cells[skulls]).moves.map(({ label }) => label);
    expect([shownBy(7), shownBy(5), shownBy(1)]).toEqual([['5'], ['4', '3', '2'], []]);
  });

  test.each([
    [played(days, { target: { day: 25, month: 12 } }), 12],
    [played(nim, { toss: [1, 3, 4], last: 'wins' }), 6],
    [played(nim, { skulls: [3, 4, 5], toss: 'any', last: 'wins' }), 7],
  ])(
    'game %# is shown from the end, and then offered from the seat that wins',
    (match, safeCount) => {
      const study = studyOf(match) as Study;
      const marked: string[] = [];
      const shown = [];
      while (!foundAllSafe(study, marked)) {
        const [next] = unmarkedCells(study, marked);
        expect(explainCell(next).moves.filter(({ name }) => !marked.includes(name))).toEqual([]);
        shown.push(next);
        marked.push(next.name);
        marked.push(...cellsToCrossOut(study, marked).map(({ name }) => name));
      }
      expect(shown.filter(({ isSafe }) => isSafe)).toHaveLength(safeCount);
      expect(study.match.record.setup).toMatchObject({ level: 'no-chance', first: 'human' });
    },
  );

  test('lets the chieftain start on a safe pile', () => {
    expect(studyOf(played(nim, { skulls: 21 }))?.match.record.setup.first).toBe('computer');
  });
});

describe('a grid of rows', () => {
  const xor = (rows: number[]) => rows.reduce((sum, row) => sum ^ row);

  test.each([[[7, 2]], [[3, 4, 5]], [[5, 1, 7, 3]], [[10, 10, 10, 10, 10]], [[2, 30]]])(
    'is of the game that was asked for: %j',
    (skulls) => {
      const study = studyOf(played(nim, { skulls, toss: 'any', last: 'wins' })) as Study;
      expect(study.match.position).toEqual({ skulls });
      for (const { position, isSafe, next } of study.cells) {
        const rows = rowsOf(position as Pile) as number[];
        expect([rows.length, isSafe]).toEqual([skulls.length, xor(rows) === 0]);
        expect(next.some((cell) => cell.isSafe)).toBe(!isSafe);
      }
      const isWhole = totalOf(study.cells.at(-1)?.position as Pile) === totalOf({ skulls });
      expect(study.note?.includes('too big') ?? false).toBe(!isWhole);
      expect(isWhole).toBe(Math.max(...skulls) < 10);
    },
  );
});

test('a grid says so when it goes past the start, and a game may have no grid', () => {
  expect(studyOf(played(nim))?.note).toMatch(/starts at 5 skulls.*goes on to 20/);
  expect(studyOf(played(nim, { skulls: 21 }))?.note).toBeUndefined();
  expect(studyOf(played(wythoff))).toBeUndefined();
});

describe("a worksheet's key", () => {
  const answers = (match: Parameters<typeof studyOf>[0]) =>
    exercisesFor(studyOf(match) as Study).map(({ question, answer }) => `${question} ${answer}`);

  test('has the known answers', () => {
    expect(answers(played(nim))).toEqual([
      expect.stringMatching(/at 7 skulls.* Toss 2\.$/),
      expect.stringMatching(/5 skulls.* Second\./),
      expect.stringContaining('multiple of four'),
    ]);
    expect(answers(played(days))[1]).toContain('First. Move to 20 January.');
  });

  test.each([
    [[1, 3, 5, 7], /at 1, 3, 5, 7 skulls.* Second\./],
    [[5, 4, 3], /at 5, 4, 3 skulls.* First\. Toss 2 from row 3\.$/],
    [[20, 13], /at 20, 13 skulls.* First\. Toss 7 from row 1\.$/],
  ])('answers for the rows %j themselves', (skulls, answer) => {
    expect(answers(played(nim, { skulls, toss: 'any' }))[1]).toMatch(answer);
  });

  test('lists the safe positions when there is no simple pattern', () => {
    expect(answers(played(days, { target: { day: 31, month: 3 } }))[2]).toMatch(
      /no simple pattern.*: 31 March; 28 February; 30 January\.$/,
    );
  });
});
