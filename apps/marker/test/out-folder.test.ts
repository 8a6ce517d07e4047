import { appendFileSync, cpSync, readFileSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { strFromU8, unzipSync } from 'fflate';
import { isMissing } from '@last-move/testing/programs';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { FEW_CASES, PYTHON, folderOf, isWindows, marker, startMarker, writeAll } from './marker.ts';

const SHEET = `Identifier,"Full name",Grade,"Maximum Grade","Last modified (grade)","Feedback comments"
"Participant 12","Élève Deux",,20.00,-,"Late, but excused."
"Participant 13","Student One",,20.00,-,
"Participant 99","Student Late",,20.00,-,
`;
const RIGHT = 'class/Élève Deux_12_assignsubmission_file/days.py';
const WELCOMING = 'class/Student One_13_assignsubmission_file/days.py';
const LATE = 'class/Student Late_99_assignsubmission_file/days.py';
const FEEDBACK = 'out/feedback/Student One 13.txt';
const CLASS = {
  [RIGHT]: PYTHON,
  [WELCOMING]: `print("Hello")\n${PYTHON}`,
  'class/notes.txt': '',
  'sheet.csv': SHEET,
};

function teacherIn(cwd: string) {
  const flags = [
    ...FEW_CASES,
    '--level=1',
    '--each',
    join(cwd, 'class'),
    '--out',
    join(cwd, 'out'),
  ];
  const read = (name: string) => readFileSync(join(cwd, name), 'utf8');
  return {
    cwd,
    flags,
    read,
    mark: (...more: string[]) =>
      marker([...flags, '--worksheet', 'sheet.csv', ...more], [], { cwd }),
    edit: (name: string, from: string | RegExp, to: string) =>
      writeAll(cwd, { [name]: read(name).replace(from, to) }),
    worksheet: () => parse(read('out/worksheet.csv'), { bom: true, columns: true }),
    zipped: (name: string) =>
      strFromU8(unzipSync(readFileSync(join(cwd, 'out/feedback.zip')))[name]),
  };
}

describe.skipIf(isMissing('Python'))('--out', () => {
  const marked = teacherIn(folderOf(CLASS, afterAll));
  let first;
  beforeAll(() => void (first = marked.mark('--csv')));

  function afterOneMarking() {
    const cwd = folderOf();
    cpSync(marked.cwd, cwd, { recursive: true });
    return teacherIn(cwd);
  }

  test('holds the marks, the feedback, a summary and the worksheet', () => {
    const { read, worksheet, zipped } = marked;
    expect(read('out/marks.csv')).toBe(`\ufeff${first.stdout}`);
    expect(parse(first.stdout, { columns: true })).toMatchObject([
      { student: 'Élève Deux', student_id: '12', grade: '40' },
      { student: 'Student One', student_id: '13', grade: '0', wording_slips: '1' },
    ]);
    expect(first.stderr).toContain('Skipped "notes.txt"');
    expect(read(FEEDBACK)).toMatch(/Grade: 0\/40.*no welcome/s);
    expect(read('out/summary.txt')).toMatch(
      /Wording slips.* 1 {2}.*Printed: Hello.*\(Student One\).*notes.txt/s,
    );
    expect(worksheet().map(({ Grade }) => Grade)).toEqual(['20.00', '0.00', '']);
    expect(zipped('Élève Deux_12_assignsubmission_file/feedback.txt')).toContain('Grade: 40/40');
  });

  test('marks again only what has changed', () => {
    const { cwd, mark, read } = afterOneMarking();
    writeAll(cwd, { [RIGHT]: `${PYTHON}# Changed` });
    const regraded = mark('--slip-cost', '5');
    expect(regraded.stdout).not.toContain('--slip-cost');
    expect(regraded.stderr).toContain('(1 unchanged)');
    expect(regraded.stderr).not.toContain('your copy');
    expect(read(FEEDBACK)).toContain('Grade: 35/40');

    const { stdout, stderr } = mark('--timeout', '61');
    expect(stderr).toContain('(0 unchanged)');
    expect(stdout.split('\n').length).toBeLessThan(12);
    expect(stdout).toMatch(/add\s--slip-cost.*Level 1 +Logic.*\n0\/3 +3\/3 +FAILED +0 /s);
  });

  test('adds a late hand-in that is marked alone, and removes nobody', () => {
    const { cwd, mark, edit, read, worksheet, zipped } = afterOneMarking();
    edit('out/marks.csv', 'One,13,0,', 'One,13,25,');
    appendFileSync(join(cwd, FEEDBACK), '\nCome and see me.\n');
    for (const folder of ['class', 'out/results']) rmSync(join(cwd, folder), { recursive: true });
    writeAll(cwd, { [LATE]: PYTHON });
    expect(mark().stderr).toContain('Student One: 25/40, where the marker gives 0/40');
    expect(worksheet().map(({ Grade }) => Grade)).toEqual(['20.00', '12.50', '20.00']);
    expect(read('out/summary.txt')).toMatch(/^3 hand-ins.* mean grade is 35\/40/);
    expect(zipped('Student One_13_assignsubmission_file/feedback.txt')).toMatch(
      /Grade: 25\/40 \(set by your teacher\).*\n\nCome and see me.\n\nReport \w+\n$/s,
    );
  });

  test.skipIf(isWindows).each(['SIGINT', 'SIGKILL'])(
    'refuses a second marker, and after %s keeps the results so far and nothing else',
    async (signal) => {
      const { cwd, flags, mark } = teacherIn(
        folderOf({ ...CLASS, [WELCOMING]: 'import time\ntime.sleep(30)' }),
      );
      const { child, status } = startMarker([...flags, '--jobs', '6']);
      await vi.waitFor(
        () => expect(readdirSync(join(cwd, 'out/results'))).toContain('Élève Deux 12.json'),
        60_000,
      );
      // It is held still, so that it cannot finish first.
      child.kill('SIGSTOP');
      const second = mark();
      child.kill(signal);
      child.kill('SIGCONT');
      await status;
      expect(second).toMatchObject({
        status: 2,
        stderr: expect.stringContaining('Another marker'),
      });
      expect(readdirSync(join(cwd, 'out'))).not.toContain('marks.csv');

      writeAll(cwd, { [WELCOMING]: PYTHON });
      expect(mark()).toMatchObject({ status: 0, stderr: expect.stringContaining('(1 unchanged)') });
      const left = [...readdirSync(tmpdir()), ...readdirSync(join(cwd, 'out'))];
      expect(
        left.filter((name) => name === '.writing' || name.includes(`marker-${child.pid}-`)),
      ).toEqual([]);
    },
  );

  test('is not made by a run that stops before any mark', () => {
    const { cwd, mark } = teacherIn(folderOf(CLASS));
    expect(mark('--out', 'sheet.csv/out')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('Cannot write'),
    });
    expect(mark('--worksheet', 'no.csv').status).toBe(2);
    expect(readdirSync(cwd)).toEqual(['class', 'sheet.csv']);
  });
});
