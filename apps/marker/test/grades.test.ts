import { expect, test } from 'vitest';
import { inputOf } from '../src/cases/case.ts';
import { STANDARD_BRIEF, scoredCases } from '../src/cases/scored.ts';
import { unseenCases } from '../src/cases/unseen.ts';
import { gradeOf } from '../src/marking/grade.ts';
import { summaryReport } from '../src/reports/summary.ts';
import { csvReport } from '../src/reports/csv.ts';
import { gradescopeReport } from '../src/reports/gradescope.ts';
import { junitReport } from '../src/reports/junit.ts';
import { textReport } from '../src/reports/text.ts';
import { findingsFor, markWith, runInProcess } from './in-process.ts';

const levels = (...passed: number[]) => ({
  1: { passed: passed[0], total: 10 },
  2: { passed: passed[1], total: 20 },
  3: { passed: passed[2], total: 3 },
});

test.each([
  [{ weights: [50, 30, 20] }, 25],
  [{ weights: [1, 1, 0] }, 0.5],
  [{ weights: [50, 30, 20], slipCost: 0 }, 50 + 15 + 10],
  [{ weights: [50, 30, 20], slipCost: 2.5 }, 75 - 5],
  [{ weights: [50, 30, 20], slipCost: 60 }, 0],
])('%j gives the grade %d', (grading, grade) => {
  const findings = { levels: levels(5, 0, 1), logic: levels(10, 10, 3), wording: [{}, {}] };
  expect(gradeOf(findings, grading)).toBeCloseTo(grade, 5);
});

const GRADING = { weights: [40, 40, 20] };

test('level 3 earns its own share if that is no greater than level 2 earns', () => {
  expect(gradeOf({ levels: levels(10, 20, 1), wording: [] }, GRADING)).toBe(86.67);
});

test('a program with no checks earns nothing at level 3, and is told why', async () => {
  const findings = await findingsFor('checks-nothing');
  expect([findings.levels[3].passed, gradeOf(findings, GRADING)]).toEqual([11, 40]);
  expect(textReport(findings, GRADING)).toContain('Level 3 includes level 2');
});

test("a table of the hand-out's answers gets no grade, and is shown the game that it fails", async () => {
  const known = new Set(scoredCases().map(inputOf));
  const findings = await markWith((script) =>
    known.has(inputOf(script))
      ? runInProcess('none', script)
      : { stdout: '', stderr: 'KeyError', ending: 1, seconds: 0 },
  );
  expect([findings.passed, gradeOf(findings, GRADING)]).toEqual([false, null]);
  const [{ input }] = findings.failures;
  expect([
    known.has(input),
    runInProcess('none', { answers: input.trim().split('\n') }).stdout,
  ]).toEqual([false, expect.not.stringContaining('invalid')]);
  expect(textReport(findings, GRADING)).toMatch(/Level 1: 17\/17.*Not graded.*Reproduce/s);
  expect(JSON.parse(gradescopeReport(findings, GRADING)).score).toBe(0);
});

test('the unseen games are the same for the same files, and differ for others', () => {
  const games = (seed) => unseenCases([], STANDARD_BRIEF, seed).map(inputOf);
  expect(games('a')).toEqual(games('a'));
  expect(new Set([...games('a'), ...games('b')]).size).toBe(6);
});

test('a last line that the marker cannot read earns no logic grade, and is in the summary', async () => {
  const findings = await findingsFor('none', (text) => text.replace('is the winner of', 'loses'));
  const grading = { ...GRADING, slipCost: 5 };
  expect(gradeOf(findings, grading)).toBeNull();
  expect(summaryReport([findings], [], grading).replaceAll('\n', ' ')).toContain(
    'When Player 2 won, its last line was "Player 2 loses the game!"',
  );
});

test('the summary keeps a game that ends early apart from a wrong winner', async () => {
  const all = [
    { ...(await findingsFor('wrong-winner')), student: 'One' },
    { ...(await findingsFor('any-31st-wins')), student: 'Two' },
  ];
  expect(summaryReport(all, [], GRADING)).toMatch(
    /Named the wrong winner[^(]*\(One\).*Ended the game[^(]*\(Two\)/s,
  );
});

test('the summary counts namesakes apart', async () => {
  const twoPrompts = (text) => text.replace('or the month', 'or month').replace('pick', 'choose');
  const findings = { ...(await findingsFor('none', twoPrompts)), student: 'Student One' };
  expect(findings.wording).toHaveLength(2);
  expect(summaryReport([findings, { ...findings }], [], { weights: [40, 40, 20] })).toMatch(
    / 2 {2}Changed the words.*\(Student One, Student One\)/s,
  );
});

test('every report says "check by hand" where the logic is unclear', async () => {
  const findings = await findingsFor('none', (text) => text.replace(/Player \d's/, 'your'));
  const grading = { weights: [40, 40, 20], slipCost: 5 };
  expect([gradeOf(findings, { weights: [40, 40, 20] }), gradeOf(findings, grading)]).toEqual([
    0,
    null,
  ]);
  for (const report of [
    csvReport([findings], { weights: [40, 40, 20] }),
    junitReport([findings]),
    gradescopeReport(findings, grading),
    summaryReport([findings], [], grading),
  ]) {
    expect(report).toContain('check by hand');
  }
});
