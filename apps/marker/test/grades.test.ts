import { expect, test } from 'vitest';
import { gradeOf } from '../src/marking/grade.ts';
import { summaryReport } from '../src/reports/summary.ts';
import { csvReport } from '../src/reports/csv.ts';
import { gradescopeReport } from '../src/reports/gradescope.ts';
import { junitReport } from '../src/reports/junit.ts';
import { findingsFor } from './in-process.ts';

const levels = (...passed: number[]) => ({
  1: { passed: passed[0], total: 10 },
  2: { passed: passed[1], total: 20 },
  3: { passed: passed[2], total: 3 },
});

test.each([
  [{ weights: [50, 30, 20] }, 25 + 6.67],
  [{ weights: [1, 1, 0] }, 0.5],
  [{ weights: [50, 30, 20], slipCost: 0 }, 50 + 15 + 20],
  [{ weights: [50, 30, 20], slipCost: 2.5 }, 85 - 5],
  [{ weights: [50, 30, 20], slipCost: 60 }, 0],
])('%j gives the grade %d', (grading, grade) => {
  const findings = { levels: levels(5, 0, 1), logic: levels(10, 10, 3), wording: [{}, {}] };
  expect(gradeOf(findings, grading)).toBeCloseTo(grade, 5);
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
    csvReport([findings]),
    junitReport([findings]),
    gradescopeReport(findings, grading),
    summaryReport([findings], [], grading),
  ]) {
    expect(report).toContain('check by hand');
  }
});
