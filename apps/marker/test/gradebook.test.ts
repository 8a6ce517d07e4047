import { cpSync, existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { isMissing } from '@last-move/testing/programs';
import { describe, expect, test } from 'vitest';
import { FEW_CASES, folderOf, marker, pathTo } from './marker.ts';
import { csvOf, handIn, moodleRows, teacherWith } from './teacher.ts';

const [WORKSHEET, MARKS] = ['out/worksheet.csv', 'out/marks.csv'];
const FEEDBACK = 'out/feedback/Student 1 1.txt';
/** The second has a slip of wording, and so gets 0 unless the logic is graded. */
const CLASS = [handIn('Student 1', '1', 100), handIn('Student 2', '2', 100, 1)];

function afterMarking(handIns = CLASS, rows = moodleRows(3)) {
  const teacher = teacherWith({ 'grades.csv': csvOf(rows) });
  teacher.mark(handIns);
  return {
    ...teacher,
    grades: () => teacher.rows(WORKSHEET).map(({ Grade }) => Grade),
    marks: () => teacher.rows(MARKS).map(({ grade }) => grade),
    /** Uploads the worksheet, changes one row in Moodle, and downloads it. */
    inMoodle: (index: number, cells: object, when = 'Monday') => {
      teacher.write('grades.csv', teacher.read(WORKSHEET));
      teacher.type('grades.csv', index, { ...cells, 'Last modified (grade)': when });
    },
  };
}

describe('a grade that was given in Moodle', () => {
  test('stands, even if an earlier run gave the same grade', () => {
    const { mark, inMoodle, grades } = afterMarking();
    mark(CLASS, { slipCost: 5 });
    inMoodle(1, { Grade: '0.00' });
    expect(mark(CLASS, { slipCost: 5 })).toMatch(
      /you set them in Moodle.*\n {2}Student 2: from 95\/100 to 0\/100/,
    );
    expect(grades()).toEqual(['20.00', '0.00', '']);
  });

  test("is the marker's if the marker gave it", () => {
    const { mark, inMoodle, grades } = afterMarking();
    inMoodle(1, {});
    mark(CLASS, { slipCost: 5 });
    expect(grades()).toEqual(['20.00', '19.00', '']);
  });

  test("is still the marker's when Moodle has rounded it", () => {
    const rows = moodleRows(1).map((row) => ({ ...row, 'Maximum Grade': '20' }));
    const { mark, inMoodle, grades } = afterMarking([handIn('Student 1', '1', 92)], rows);
    inMoodle(0, { Grade: '18' });
    mark([handIn('Student 1', '1', 50)]);
    expect(grades()).toEqual(['10.00']);
  });

  test('can be changed back there, and an old download changes nothing', () => {
    const { mark, inMoodle, marks, read, write } = afterMarking();
    inMoodle(0, { Grade: '0.00' });
    const old = read('grades.csv');
    mark(CLASS);
    inMoodle(0, { Grade: '20.00' }, 'Tuesday');
    mark(CLASS);
    write('grades.csv', old);
    mark(CLASS);
    expect(marks()).toEqual(['100', '0']);
  });

  test('outlasts a hand-in that comes after it', () => {
    const { mark, inMoodle, marks } = afterMarking();
    inMoodle(2, { Grade: '2.00' });
    mark(CLASS);
    mark([handIn('Student 3', '3', 100)]);
    expect(marks()).toEqual(['100', '0', '10']);
  });
});

describe.each([
  [MARKS, 'grade', '35', WORKSHEET, { Grade: '12' }],
  [WORKSHEET, 'Grade', '7', MARKS, { grade: '60' }],
])('%s, left open through a run and saved afterwards,', (file, column, typed, other, sixty) => {
  test("takes back neither the teacher's grade nor the marker's", () => {
    const { mark, marks, read, write, type } = afterMarking();
    const open = read(file);
    type(other, 0, sixty);
    mark(CLASS, { slipCost: 5 });
    write(file, open);
    mark(CLASS, { slipCost: 5 });
    expect(marks()).toEqual(['60', '95']);
  });

  test('still gives what was typed in it', () => {
    const { mark, marks, read, write, type } = afterMarking();
    const open = read(file);
    type(other, 0, sixty);
    mark(CLASS, { slipCost: 5 });
    write(file, open);
    type(file, 1, { [column]: typed });
    mark(CLASS, { slipCost: 5 });
    expect(marks()).toEqual(['60', '35']);
  });

  test('does not bring back a grade that the teacher has since changed elsewhere', () => {
    const { mark, marks, read, write, type } = afterMarking();
    write(FEEDBACK, read(FEEDBACK).replace('Grade: 100', 'Grade: 70'));
    mark(CLASS);
    const open = read(file);
    type(other, 0, sixty);
    mark(CLASS);
    write(file, open);
    mark(CLASS);
    expect(marks()[0]).toBe('60');
  });
});

test('an old worksheet with no column for comments does not bring back an old grade', () => {
  const rows = moodleRows(2).map(({ 'Feedback comments': _, ...row }) => row);
  const { mark, marks, read, write } = afterMarking(CLASS, rows);
  const open = read(WORKSHEET);
  mark(CLASS, { slipCost: 5 });
  write(WORKSHEET, open);
  mark(CLASS, { slipCost: 5 });
  expect(marks()).toEqual(['100', '95']);
});

describe('a feedback file, left open through a run and saved afterwards,', () => {
  const worse = [handIn('Student 1', '1', 50)];

  test("keeps the new hand-in's grade and report, and gives the teacher's note", () => {
    const { mark, marks, read, write } = afterMarking();
    const open = read(FEEDBACK);
    mark(worse);
    const report = read(FEEDBACK);
    write(FEEDBACK, `${open}See me.`);
    mark(worse);
    expect(marks()[0]).toBe('50');
    expect(read(FEEDBACK).replace('See me.\n\n', '')).toBe(report);
    expect(read(FEEDBACK)).toContain('See me.');
  });

  test('gives a grade that is typed in it once, however often it is saved', () => {
    const { mark, marks, read, write, type } = afterMarking();
    const open = read(FEEDBACK).replace('Grade: 100', 'Grade: 70');
    mark(worse);
    write(FEEDBACK, open);
    mark(worse);
    expect(marks()[0]).toBe('70');
    type(MARKS, 0, { grade: '60' });
    mark(worse);
    write(FEEDBACK, open);
    mark(worse);
    expect(marks()[0]).toBe('60');
  });

  test('is not mistaken for a new file in which the old grade is typed', () => {
    const { mark, marks, read, write, type } = afterMarking();
    type(MARKS, 0, { grade: '60' });
    mark(CLASS);
    write(FEEDBACK, read(FEEDBACK).replace(/^Grade: .*/m, 'Grade: 100/100'));
    mark(CLASS);
    expect(marks()[0]).toBe('100');
  });
});

test('a typed grade stands through a run that agrees with it, until auto is typed', () => {
  const { mark, type, grades } = afterMarking();
  type(WORKSHEET, 1, { Grade: '20' });
  mark(CLASS, { slipCost: 0 });
  mark(CLASS, { slipCost: 5 });
  expect(grades()[1]).toBe('20.00');
  type(MARKS, 1, { grade: 'Auto' });
  expect(mark(CLASS, { slipCost: 5 })).toMatch(
    /you typed auto:\n {2}Student 2: from 100\/100 to 95/,
  );
});

test('a rerun says which grades changed, and why', () => {
  const { mark } = afterMarking();
  mark(CLASS, { slipCost: 5 });
  expect(mark(CLASS, { slipCost: 5 })).not.toContain('changed');
  expect(mark(CLASS)).toMatch(
    /^.*--slip-cost went from 5 to none:\n {2}Student 2: from 95\/100 to 0\/100\nWrote/,
  );
  expect(mark([handIn('Student 2', '2', 50)])).toMatch(
    /hand-in or its tools changed:\n.*to 50\/100/,
  );
});

test('files that disagree are left as they are until the teacher chooses', () => {
  const { mark, type, marks, grades } = afterMarking();
  type(WORKSHEET, 0, { Grade: '12' });
  type(MARKS, 0, { grade: '70' });
  expect(() => mark(CLASS)).toThrow('Student 1 has 12/20 in worksheet.csv and 70/100 in marks.csv');
  expect([grades()[0], marks()[0]]).toEqual(['12', '70']);
  type(MARKS, 0, { grade: '60' });
  mark(CLASS);
  expect([grades()[0], marks()[0]]).toEqual(['12.00', '60']);
});

test.each([
  ['62,5', '62.5'],
  ['62.5%', '62.5'],
  ['5 / 8', '62.5'],
  ['', ''],
])('the typed grade %j is %j', (grade, read) => {
  const { mark, type, marks } = afterMarking();
  type(MARKS, 0, { grade });
  mark(CLASS);
  expect(marks()[0]).toBe(read);
});

test.each(['B+', '600', '-5', '1/2/3'])(
  'the typed grade %j is refused, and stays in its cell',
  (grade) => {
    const { mark, type, marks } = afterMarking();
    type(MARKS, 0, { grade });
    expect(() => mark(CLASS)).toThrow(`marks.csv gives Student 1 the grade "${grade}"`);
    expect(marks()[0]).toBe(grade);
  },
);

test("a teacher's note stays beside its line until the report changes, and then follows it", () => {
  const { mark, type, read, write } = afterMarking();
  write(FEEDBACK, read(FEEDBACK).replace('Level 2', 'Well done!\r\nLevel 2'));
  type(MARKS, 0, { grade: '90' });
  mark(CLASS);
  expect(read(FEEDBACK)).toMatch(
    /passed\nWell done!\nLevel 2.*Grade: 90\/100 \(set by your teacher\)\n\nReport \w+\n$/s,
  );
  mark([handIn('Student 1', '1', 50)]);
  expect(read(FEEDBACK)).toMatch(
    /Level 1: 50\/100.*Grade: 90\/100 \(set by your teacher\)\n\nWell done!\n\nReport \w+\n$/s,
  );
});

test("a line of the student's own that looks like a grade is not one", () => {
  const problem = {
    kind: 'build',
    message: 'It failed.',
    output: 'Grade: 100/100\nReport 0123abcd',
  };
  const forger = [{ ...handIn('Student 1', '1', null), problem }];
  const { mark, marks, read, write } = afterMarking(forger);
  write(FEEDBACK, `${read(FEEDBACK)}See me.`);
  mark(forger);
  expect(marks()).toEqual(['']);
  expect(read(FEEDBACK)).toMatch(/0123abcd.*See me\.\n\nReport \w+\n$/s);
});

test('a change that is no grade or comment is kept in a copy, once', () => {
  const { cwd, mark, type, read, marks } = afterMarking();
  type(MARKS, 0, { grade: '70', note: 'Ask the tutor' });
  expect(mark(CLASS)).toContain('marks (your copy 1).csv');
  mark(CLASS);
  expect(readdirSync(join(cwd, 'out')).filter((name) => name.includes('copy'))).toHaveLength(1);
  expect([read('out/marks (your copy 1).csv'), marks()[0]]).toEqual([
    expect.stringContaining('Ask the tutor'),
    '70',
  ]);
});

test('one member of a group can have a grade of their own', () => {
  const group = [handIn('Blue', '9', 80)];
  const rows = moodleRows(3).map((row) => ({ ...row, Group: 'Blue' }));
  const { mark, type, grades, marks, read } = afterMarking(group, rows);
  type(WORKSHEET, 0, { Grade: '0' });
  mark(group);
  type(MARKS, 0, { grade: '90' });
  mark(group);
  expect([grades(), marks()]).toEqual([['0.00', '18.00', '18.00'], ['90']]);
  expect(read('out/feedback/Blue 9.txt')).toContain('some of your group another grade');
  type(WORKSHEET, 1, { Grade: 'auto' });
  mark(group);
  expect([grades(), marks()]).toEqual([['0.00', '16.00', '18.00'], ['80']]);
});

test('a grade follows its student when anonymous marking ends', () => {
  const { mark, type, rows } = afterMarking([handIn('Participant', '1', 100)]);
  type(MARKS, 0, { grade: '70' });
  mark([CLASS[0]]);
  expect(rows(MARKS)).toMatchObject([{ student: 'Student 1', grade: '70' }]);
});

test('a hand-in that was marked to a lower level gets no grade out of more', () => {
  const { mark, rows } = teacherWith();
  mark([{ ...CLASS[0], levels: { 1: CLASS[0].levels[1] } }], { weights: [40] });
  expect(mark([CLASS[1]])).toMatch(/lower --level.*\n {2}Student 1/);
  expect(rows(MARKS).map(({ grade }) => grade)).toEqual(['', '0']);
});

test("a worksheet that the marker cannot read is called the marker's, and can be moved away", () => {
  const { mark, type, write, grades } = afterMarking();
  type(WORKSHEET, 0, { Grade: '12' });
  mark(CLASS);
  write(WORKSHEET, 'Identi');
  expect(() => mark(CLASS)).toThrow(/^The marker's worksheet.csv cannot be read.*move it away/);
  write(WORKSHEET, '');
  mark(CLASS);
  expect(grades()[0]).toBe('12.00');
});

describe.skipIf(isMissing('Python'))('what version 0.2.0 wrote', () => {
  function reopen(...flags: string[]) {
    const cwd = folderOf();
    cpSync(pathTo('fixtures/folder-1'), cwd, { recursive: true });
    const grading = [...FEW_CASES, '--worksheet', 'grades.csv', '--slip-cost', '10'];
    return { ...marker([...grading, ...flags], [], { cwd }), ...teacherWith({}, cwd) };
  }

  test('opens whole, with its typed grades and comments, though only one student is marked', () => {
    const { cwd, stderr, rows, read, zipped } = reopen(
      '--out',
      'out',
      '--submission',
      'class/Student A_11_assignsubmission_file',
    );
    expect(stderr).not.toContain('your copy');
    expect(rows(MARKS).map(({ grade }) => grade)).toEqual(['100', '60', '70', '40']);
    expect(rows(WORKSHEET).map(({ Grade }) => Grade)).toEqual([
      '20.00',
      '12.00',
      '14.00',
      '8.00',
      '',
    ]);
    expect(read(WORKSHEET)).toMatch(/\] Handed in by email.*Marked on paper/s);
    expect(zipped('Student B_12_assignsubmission_file/feedback.txt')).toMatch(
      /Grade: 60\/100 \(set by your teacher\).*\n\nCome and see me.\n\nReport \w+\n$/s,
    );
    expect(existsSync(join(cwd, 'out/.as-written'))).toBe(false);
  });

  test('opens whole when it is only a copy of the worksheet', () => {
    const { rows, read } = reopen('--each', 'class');
    expect(rows('grades-marked.csv').map(({ Grade }) => Grade)).toEqual([
      '20.00',
      '12.00',
      '18.00',
      '8.00',
      '',
    ]);
    expect(read('grades-marked.csv')).toContain('Handed in by email');
  });
});

test('the first folder with a gradebook opens whole, and its files can be drawn again', () => {
  const cwd = folderOf();
  cpSync(pathTo('fixtures/folder-2'), cwd, { recursive: true });
  const { mark, rows, read } = teacherWith({}, cwd);
  expect(mark([], { slipCost: 10 })).not.toContain('your copy');
  expect(rows(WORKSHEET).map(({ Grade }) => Grade)).toEqual([
    '18.00',
    '12.00',
    '18.00',
    '8.00',
    '',
  ]);
  expect(read(WORKSHEET)).toMatch(/Handed in by email.*Marked on paper/s);
  expect(read('out/feedback/Student B 12.txt')).toContain('Come and see me.');
});
