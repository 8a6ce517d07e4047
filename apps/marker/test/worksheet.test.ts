import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { parseDownload } from '../src/results/worksheet.ts';
import { folderOf, marker } from './marker.ts';
import { handIn, teacherWith } from './teacher.ts';

const VERDICT = '[days-marker: levels 17/17, 25/25, 16/16.]';

/** Each hand-in is given as its student, its id and its grade. */
function fill(sheet: string | Buffer, ...handIns: [string, string, number | null][]) {
  const teacher = teacherWith({ 'grades.csv': sheet });
  const told = teacher.mark(handIns.map((each) => handIn(...each)));
  const [csv, rows] = [teacher.read('out/worksheet.csv'), teacher.rows('out/worksheet.csv')];
  const notices = told.split('\n').slice(0, -1).join('\n');
  return { csv, rows, grades: rows.map((row) => row.Grade), notices };
}

/** A worksheet with a row for each set of cells, for participants 1, 2 and so on. */
function sheetOf(...rows: Record<string, string>[]) {
  const full = rows.map((row, index) => ({
    Identifier: `Participant ${index + 1}`,
    'Full name': `Student ${'ABCD'[index]}`,
    Grade: '',
    'Last modified (grade)': '-',
    ...row,
  }));
  return [Object.keys(full[0]), ...full.map(Object.values)]
    .map((cells) => `"${cells.join('","')}"`)
    .join('\n');
}

const SHEET = `Identifier,"Full name",Grade,"Maximum Grade","Last modified (grade)","Feedback comments"
"Participant 12","Élève Deux",,20.00,-,"Late, but excused."
"Participant 99","Student Absent",,20.00,-,
`;

test.each([
  ['as Moodle saves it', Buffer.from(`\ufeff${SHEET}`)],
  ['with CRLF and no byte order mark', Buffer.from(SHEET.replaceAll('\n', '\r\n'))],
  ['in UTF-16, with tabs', Buffer.from(`\ufeff${SHEET.replace(/,(?! )/g, '\t')}`, 'utf16le')],
  [
    'with semicolons and a title',
    Buffer.from(`Week 9;;\n;;\n${SHEET.replace(/,(?! )/g, ';')};;\n`),
  ],
  [
    'with a header in capitals',
    Buffer.from(SHEET.replace(/Identifier|Grade/g, (name) => name.toUpperCase())),
  ],
])('a worksheet %s is filled in', (_, bytes) => {
  const { csv, notices } = fill(bytes, ['Élève Deux', '12', 100]);
  expect(parse(csv, { bom: true })).toEqual([
    [...parse(SHEET)[0], 'days-marker'],
    [
      'Participant 12',
      'Élève Deux',
      '20.00',
      '20.00',
      '-',
      `Late, but excused. ${VERDICT}`,
      'wrote 20.00',
    ],
    ['Participant 99', 'Student Absent', '', '20.00', '-', '', 'wrote none'],
  ]);
  expect(notices).toBe('');
});

test.each(['latin1', 'utf16le'])(
  'a worksheet in %s with no byte order mark is refused, with how to save it',
  (encoding) => {
    const cwd = folderOf({
      // Without accents, UTF-16 is also valid UTF-8.
      'sheet.csv': Buffer.from(
        encoding === 'latin1' ? SHEET : SHEET.replace('Élè', 'Ele'),
        encoding,
      ),
      [join('class', 'Élève Deux_12_assignsubmission_file', 'essay.pdf')]: '',
    });
    const { status, stderr } = marker(
      ['--level=1', '--each', 'class', '--worksheet', 'sheet.csv'],
      [],
      { cwd },
    );
    expect([status, stderr]).toEqual([2, expect.stringMatching(/not UTF-8.*"CSV UTF-8"/)]);
  },
);

test("a student's name or text is never a formula, and the cells that Moodle reads are unchanged", () => {
  const sheet = sheetOf({
    'Full name': '=SUM(1) A',
    'Online text': '@A1',
    'Feedback comments': '- Good',
  });
  const { csv, rows } = fill(sheet, ['=SUM(1) A', '1', 80]);
  expect(rows).toEqual([
    {
      Identifier: 'Participant 1',
      'Full name': "'=SUM(1) A",
      Grade: '80.00',
      'Last modified (grade)': '-',
      'Online text': "'@A1",
      'days-marker': 'wrote 80.00',
      'Feedback comments': expect.stringMatching(/^- Good \[days-marker/),
    },
  ]);
  expect(fill(csv, ['=SUM(1) A', '1', 80]).rows[0]['Full name']).toBe("'=SUM(1) A");
});

test.each([
  ['Name,Mark\n', 'no Identifier column'],
  ['Identifiant,Note\n', 'switch it to English'],
  [SHEET.replace('Last modified', 'Changed'), 'lacks the column Last modified (grade)'],
  [SHEET.replace('20.00', 'high'), 'Participant 12 is "high"'],
  [SHEET.replace('20.00', '"1,000"'), 'Participant 12 is "1,000"'],
])('a worksheet that cannot be filled in says why (%#)', (text, cause) => {
  expect(() => parseDownload(text)).toThrow(cause);
});

test.each(['100', '100.000', '100,000', '100.00000'])(
  'the maximum %s is one hundred',
  (maximum) => {
    expect(fill(sheetOf({ 'Maximum Grade': maximum }), ['Student A', '1', 50]).grades).toEqual([
      '50.00',
    ]);
  },
);

test("a group's grade goes to its members, and not to the participant with its number", () => {
  const sheet = sheetOf(
    { Group: 'Red' },
    { Group: 'Blue_sky: A' },
    { Group: 'Blue_sky: A' },
    { Group: 'Default group' },
  );
  expect(fill(sheet, ['Blue sky A', '1', 80], ['Default group', '', 30])).toMatchObject({
    grades: ['', '80.00', '80.00', '30.00'],
    notices: '',
  });
});

test.each([
  [sheetOf({}), ['Student Other', '1', 80], 'participant 1 is "Student A" in the worksheet'],
  [sheetOf({}), ['Student A', '5', 80], 'the worksheet has no row for it'],
  [sheetOf({ Group: 'Red' }), ['Blue', '1', 80], 'the worksheet has no group "Blue"'],
  [sheetOf({ Group: 'A/B' }, { Group: 'AB' }), ['AB', '1', 80], 'several groups have that name'],
])('a hand-in that does not match its row gets no grade (%#)', (sheet, handIn, cause) => {
  const { grades, notices } = fill(sheet, handIn);
  expect([grades.join(''), notices]).toEqual(['', expect.stringContaining(cause)]);
});

test('two groups of one name get no grade', () => {
  expect(fill(sheetOf({ Group: 'Red' }), ['Red', '7', 80], ['Red', '8', 20])).toMatchObject({
    grades: [''],
    notices: expect.stringMatching(/both "Red_7_.*" and "Red_8_/),
  });
});

test.each([
  [{ 'Full name': "Éloi O'Student" }, 'OStudent, E\u0301loi'],
  [{ Group: 'Red' }, 'Red-Student A'],
  [{}, 'Participant'],
])('the row %j is that of the folder %s', (row, student) => {
  expect(fill(sheetOf(row), [student, '1', 80]).grades).toEqual(['80.00']);
});

test("the teacher's text round an earlier verdict is kept", () => {
  const before = 'Before. [days-marker: levels 0/17, 0/25, 0/16.] See me.';
  const { rows } = fill(sheetOf({ 'Feedback comments': before }), ['Student A', '1', 100]);
  expect(rows[0]['Feedback comments']).toBe(`Before. ${VERDICT} See me.`);
});

test.each([
  [{ Grade: '55,00' }, '55.00', /yours.*\n {2}Student A: 55\/100, where the marker gives 80/],
  [{ Grade: '55', 'Grade can be changed': 'No' }, '55.00', /locked.*\n {2}Student A/],
  [{ 'Grade can be changed': 'No' }, '', /locked.*\n {2}Student A/],
  [{ Status: 'Draft (not submitted)' }, '80.00', /only a draft.*\n {2}Student A/],
  [
    { Status: 'Submitted for grading - 2 hours 5 mins late - Graded' },
    '80.00',
    /late:\n {2}Student A .*: 2 hours 5 mins late$/,
  ],
])('the row %j, marked at 80, holds %j', (row, cell, notices) => {
  expect(fill(sheetOf(row), ['Student A', '1', 80])).toMatchObject({
    grades: [cell],
    notices: expect.stringMatching(notices),
  });
});

test('a student who handed in to Moodle, but has no hand-in here, is named', () => {
  const statuses = [
    'Submitted for grading',
    'Submitted for grading',
    'No submission - Assignment is overdue by: 2 days',
  ];
  const sheet = sheetOf(...statuses.map((Status) => ({ Status })));
  expect(fill(sheet, ['Student A', '1', 80]).notices).toMatch(
    /^.*no hand-in here:\n {2}Student B \(Participant 2\)$/,
  );
});
