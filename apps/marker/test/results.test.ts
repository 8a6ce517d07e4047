import { readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { strFromU8, unzipSync } from 'fflate';
import { expect, onTestFinished, test, vi } from 'vitest';
import { scratchFolder, scriptOf, startCommand } from '@last-move/testing';
import { gradeOf } from '../src/marking/grade.ts';
import { summaryReport } from '../src/reports/summary.ts';
import { csvReport } from '../src/reports/csv.ts';
import { gradescopeReport } from '../src/reports/gradescope.ts';
import { junitReport } from '../src/reports/junit.ts';
import { findingsFor } from './in-process.ts';
import { FEW_CASES, marker, writeAll } from './marker.ts';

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

const SHEET = `Identifier,"Full name",Grade,"Maximum Grade","Last modified (grade)","Feedback comments"
"Participant 12","Élève Deux",,20.00,-,"Late, but excused."
"Participant 99","Student Absent",,20.00,-,
`;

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

/** A class whose programs are our own game. Each adds its name to a log when it is run. */
function smallClass() {
  const folder = scratchFolder(onTestFinished);
  const program = (name: string, first = '') =>
    `const fs = require('fs'); fs.appendFileSync(${JSON.stringify(join(folder, 'log'))}, '${name} '); ${first}
    process.argv.splice(2, 0, '--target', '2 Jan'); require(${JSON.stringify(scriptOf('days-of-the-year'))});`;
  writeAll(folder, {
    'class/Élève Deux_12_assignsubmission_file/main.cjs': program('a'),
    'class/Student One_13_assignsubmission_file/main.cjs': program(
      'b',
      "fs.writeSync(1, 'Hello\\n');",
    ),
    'class/notes.txt': '',
    'sheet.csv': SHEET,
  });
  const takeLog = () => {
    const names = new Set(readFileSync(join(folder, 'log'), 'utf8').match(/\w+/g));
    writeFileSync(join(folder, 'log'), '');
    return [...names].sort();
  };
  const out = join(folder, 'out');
  const flags = [...FEW_CASES, '--each', join(folder, 'class'), '--out', out];
  const read = (name: string) => readFileSync(join(out, name), 'utf8');
  return { folder, out, flags, program, takeLog, read };
}

const COMMAND = [process.execPath, 'main.cjs'];

test('--out gives marks and feedback back, and then marks only what has changed', () => {
  const { folder, out, flags, program, takeLog, read } = smallClass();
  const first = marker([...flags, '--csv', '--worksheet', join(folder, 'sheet.csv')], COMMAND);
  expect(read('marks.csv')).toBe(`\ufeff${first.stdout}`);
  expect(parse(first.stdout, { columns: true })).toMatchObject([
    { student: 'Élève Deux', student_id: '12', grade: '100' },
    { student: 'Student One', student_id: '13', grade: '0', wording_slips: '1' },
  ]);
  expect(first.stderr).toMatch(/Skipped "notes.txt".*Student One.*no row/s);
  expect(read('feedback/Student One 13.txt')).toMatch(/Grade: 0\/100.*no welcome/s);
  expect(read('summary.txt')).toMatch(
    /Wording slips.* 1 {2}.*Printed: Hello.*\(Student One\).*notes.txt/s,
  );
  expect(parse(read('worksheet.csv'), { bom: true })[1][2]).toBe('20.00');
  const zipped = unzipSync(readFileSync(join(out, 'feedback.zip')));
  expect(strFromU8(zipped['Élève Deux_12_assignsubmission_file/feedback.txt'])).toContain(
    'Grade: 100/100',
  );
  expect(takeLog()).toEqual(['a', 'b']);

  writeAll(folder, { 'class/Élève Deux_12_assignsubmission_file/main.cjs': program('changed') });
  expect(marker([...flags, '--slip-cost', '5'], COMMAND).stdout).not.toContain('--slip-cost');
  expect(takeLog()).toEqual(['changed']);
  expect(read('feedback/Student One 13.txt')).toContain('Grade: 95/100');

  const { stdout } = marker([...flags, '--timeout', '61'], COMMAND);
  expect(takeLog()).toEqual(['b', 'changed']);
  expect(stdout.split('\n').length).toBeLessThan(12);
  expect(stdout).toMatch(
    /add\s--slip-cost.*Level 3 +Logic.*\n0\/3 +0\/6 +0\/2 +11\/11 +FAILED +0 /s,
  );

  rmSync(join(folder, 'class/Student One_13_assignsubmission_file'), { recursive: true });
  writeAll(out, { 'feedback/my notes.txt': '' });
  marker([...flags, '--timeout', '61', '--last', 'loses'], COMMAND);
  expect(takeLog()).toEqual(['changed']);
  expect(readdirSync(join(out, 'feedback')).sort()).toEqual(['my notes.txt', 'Élève Deux 12.txt']);
});

test.skipIf(process.platform === 'win32')(
  'Ctrl+C keeps the results so far, and no empty file',
  async () => {
    const { folder, out, flags, program, takeLog } = smallClass();
    const slow = 'class/Student One_13_assignsubmission_file/main.cjs';
    writeAll(folder, { [slow]: 'setInterval(() => {}, 1000)' });
    const { child, status } = startCommand('days-marker', [
      ...flags,
      '--timeout',
      '600',
      '--jobs',
      '6',
      ...COMMAND,
    ]);
    await vi.waitFor(
      () => expect(readdirSync(join(out, 'results'))).toContain('Élève Deux 12.json'),
      60_000,
    );
    child.kill('SIGINT');
    expect(await status).toBe(130);
    expect(readdirSync(out).sort()).toEqual(['feedback', 'results']);

    takeLog();
    writeAll(folder, { [slow]: program('b') });
    expect(marker([...flags, '--timeout', '600'], COMMAND).status).toBe(0);
    expect(takeLog()).toEqual(['b']);
  },
);

test('a bad output path is found before anything is marked', () => {
  const { folder, flags } = smallClass();
  const { status, stderr } = marker([...flags, '--out', join(folder, 'sheet.csv', 'out')], COMMAND);
  expect([status, stderr]).toEqual([2, expect.stringContaining('Cannot write')]);
  expect(readdirSync(folder)).not.toContain('log');
});

test('a run that stops before any mark leaves no empty folder', () => {
  const { folder, flags } = smallClass();
  expect(marker([...flags, '--worksheet', join(folder, 'no.csv')], COMMAND).status).toBe(2);
  expect(readdirSync(folder)).not.toContain('out');
});

test('--gradescope prints a results file', () => {
  const { folder } = smallClass();
  const handIn = join(folder, 'class', 'Student One_13_assignsubmission_file');
  const flags = ['--gradescope', '--weights', '5,3,2', '--slip-cost', '1', '--submission', handIn];
  expect(JSON.parse(marker([...FEW_CASES, ...flags], COMMAND).stdout)).toMatchObject({
    score: 9,
    output: expect.stringContaining('no welcome'),
    tests: [5, 3, 2].map((points) => ({ score: points, max_score: points, visibility: 'visible' })),
  });
});
