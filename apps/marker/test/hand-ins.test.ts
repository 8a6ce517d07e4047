import { existsSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { readClass, readSubmission } from '../src/hand-ins/class.ts';
import { copyHandIn, workingFolder } from '../src/hand-ins/copy.ts';
import { FEW_CASES, folderOf, isWindows, marker, zipOf, type Files } from './marker.ts';

async function opened(path: string) {
  const { handIns, skipped } = await readClass(path, false);
  const rows = [];
  for (const { student, studentId, entries } of handIns) {
    const folder = join(folderOf(), 'work');
    const contents = ({ files }) =>
      Object.fromEntries(files.map((file) => [file, readFileSync(join(folder, file), 'utf8')]));
    const copy = copyHandIn({ entries }, folder);
    rows.push([student, studentId, await copy.then(contents, (error) => error.message)]);
  }
  return { rows, skipped: skipped.map(({ name }) => name) };
}

const asFolder = (files: Files) => folderOf(files);
const asZip = (files: Files) => join(asFolder({ 'class.zip': zipOf(files) }), 'class.zip');
const rezipped = (files: Files) =>
  asZip(Object.fromEntries(Object.entries(files).map(([name, file]) => [`Week 9/${name}`, file])));

const BLACKBOARD = 'Course_work 1_';

test.each([asFolder, asZip, rezipped])("the three sites' names are known (%#)", async (pack) => {
  const { rows, skipped } = await opened(
    pack({
      'Élève Deux_12_assignsubmission_file/A.java': 'a',
      'Élève Deux_12_assignsubmission_onlinetext/onlinetext.html': 'b',
      "O'Student_One_13_assignsubmission_file_/work.zip": zipOf({ 'src/A.java': 'c' }),
      '学生 三_14_assignsubmission_file_my_game.py': 'd',
      '学生 三_14_assignsubmission_file_rules.py': 'e',
      'fourstudent_LATE_456_1001_game-1.py': 'new',
      'fourstudent_LATE_456_901_rules.py': 'f',
      'sevenstudent_457_902_level-1.py': 'h',
      'sevenstudent_457_903_level-2.py': 'i',
      'anon_aB3xZ_90001_days.py': 'j',
      'anon_aB3xZ_90002_rules-0b9c1f52-7d1e-4a6b-9c3d-5e8f2a4b6c7d.py': 'k',
      'anon_LATE_12345_90003_days.py': 'l',
      'LATE_anon_Zq9Kp_90004_days.py': 'n',
      'LATE_anon_Zq9Kp_90005_rules.py': 'o',
      'Default group_assignsubmission_file/days.py': 'm',
      [`${BLACKBOARD}s_five_attempt_2026-11-02-09-00-00_Old.java`]: 'old',
      [`${BLACKBOARD}s_five_attempt_2026-11-03-08-00-00_A.java`]: 'new',
      [`${BLACKBOARD}s_five_attempt_2026-11-03-08-00-00.txt`]: 'Name: Student Five (s_five)\n',
      [`${BLACKBOARD}six_attempt_2026-11-01-08-00-00.txt`]: '',
      'loose.py': 'g',
      'register.txt': '',
      '__MACOSX/._loose.py': '',
    }),
  );
  expect(rows).toEqual([
    ['anon_aB3xZ', 'aB3xZ', { 'days.py': 'j', 'rules.py': 'k' }],
    ['anon_12345', '12345', { 'days.py': 'l' }],
    ['Student Five', 's_five', { 'A.java': 'new' }],
    ['six', 'six', {}],
    ['Default group', '', { 'days.py': 'm' }],
    ['Élève Deux', '12', { 'A.java': 'a', 'onlinetext.html': 'b' }],
    ['fourstudent', '456', { 'game.py': 'new', 'rules.py': 'f' }],
    ['anon_Zq9Kp', 'Zq9Kp', { 'days.py': 'n', 'rules.py': 'o' }],
    ['loose', '', { 'loose.py': 'g' }],
    ["O'Student_One", '13', { 'work.zip/src/A.java': 'c' }],
    ['sevenstudent', '457', { 'level-1.py': 'h', 'level-2.py': 'i' }],
    ['学生 三', '14', { 'my_game.py': 'd', 'rules.py': 'e' }],
  ]);
  expect(skipped).toEqual([
    '__MACOSX',
    'register.txt',
    `${BLACKBOARD}s_five_attempt_2026-11-02-09-00-00_Old.java`,
  ]);
});

test("a teacher's own names are not taken for one student of Canvas", async () => {
  const { rows } = await opened(asFolder({ 'cs1_2026_01_a.py': '', 'cs1_2026_02_b.py': '' }));
  expect(rows.map(([student]) => student)).toEqual(['cs1_2026_01_a', 'cs1_2026_02_b']);
});

test("a Canvas quiz's files are known by the student's id, and not the question's", async () => {
  const names = [
    'one_student456_question_77_901_days.py',
    'two_student457_question_77_902_days.py',
  ];
  const { rows } = await opened(asFolder(Object.fromEntries(names.map((name) => [name, '']))));
  expect(rows).toEqual([
    ['one_student', '456', { 'days.py': '' }],
    ['two_student', '457', { 'days.py': '' }],
  ]);
});

test("an earlier marking's output is no student", async () => {
  const folder = asFolder({ 'a.py': '', 'marks/results/a.json': '', 'marks/feedback/a.txt': '' });
  expect(await opened(folder)).toMatchObject({ rows: [['a', '', {}]], skipped: ['marks'] });
});

test.runIf(process.platform === 'linux')('odd names and looping links lose nobody', async () => {
  const folder = asFolder({ 'one/days.py': 'a' });
  mkdirSync(Buffer.from(`${folder}/Élève`, 'latin1'));
  symlinkSync('loop', join(folder, 'loop'));
  symlinkSync('..', join(folder, 'one', 'up'));
  expect(await opened(folder)).toEqual({
    rows: [
      ['Élève', '', {}],
      ['one', '', { 'days.py': 'a' }],
    ],
    skipped: ['loop'],
  });
});

test.skipIf(isWindows)('a link brings in no file from outside its hand-in', async () => {
  const folder = asFolder({ 'one/days.py': 'a', 'two/own.py': 'b' });
  symlinkSync('../one/days.py', join(folder, 'two/borrowed.py'));
  symlinkSync('../one', join(folder, 'two/neighbour'));
  symlinkSync('own.py', join(folder, 'two/same.py'));
  expect((await opened(folder)).rows[1]).toEqual(['two', '', { 'own.py': 'b', 'same.py': 'b' }]);
});

function withChangedByte() {
  const zip = Buffer.from(zipOf({ 'days.py': 'print(1)' }, 0));
  zip.write('2', zip.indexOf('(1)') + 1);
  return zip;
}

function claiming(size: number) {
  const zip = Buffer.from(zipOf({ big: 'x'.repeat(1000) }));
  zip.writeUInt32LE(size, zip.indexOf('PK\x01\x02') + 24);
  return zip;
}

function compressedBy(method: number) {
  const zip = Buffer.from(zipOf({ 'days.py': 'a' }));
  zip.writeUInt16LE(method, 8);
  zip.writeUInt16LE(method, zip.indexOf('PK\x01\x02') + 10);
  return zip;
}

test('a zip is not counted as well as its contents', async () => {
  const zip = zipOf({ 'days.py': 'a', 'demo.mp4': new Uint8Array(51e6) }, 0);
  const { entries } = await readSubmission(join(asFolder({ 'one.zip': zip }), 'one.zip'));
  const { files } = await copyHandIn({ entries }, folderOf());
  expect(files).toEqual(['one.zip/days.py', 'one.zip/demo.mp4']);
});

test('a name that is too long for a disk loses nothing', async () => {
  const zip = zipOf({
    'days.py': 'a',
    [`${'n'.repeat(300)}.txt`]: 'b',
    [`${'é'.repeat(200)}/c`]: 'c',
  });
  const [[, , files]] = (await opened(asFolder({ 'one.zip': zip }))).rows;
  expect(Object.values(files)).toEqual(['a', 'c', 'b']);
});

test('a hand-in that cannot be opened, or that holds no program, has no grade', () => {
  const folder = asFolder({
    'a.zip': compressedBy(9),
    'b.zip': compressedBy(14),
    'c.zip': claiming(2e9),
    'd/work.7z': '',
    'e.zip': withChangedByte(),
    'f/days.ipynb': '{}',
  });
  const report = (format) => marker([...FEW_CASES, '--level=1', '--each', folder, format]).stdout;
  const ungraded = (cause) => ({
    grade: '',
    level_1_passed: '',
    result: 'ungraded',
    first_problem: expect.stringMatching(`check by hand.*${cause}`),
  });
  expect(parse(report('--csv'), { columns: true })).toMatchObject([
    ...['with Deflate64', 'with LZMA', '100 MB', 'only zips'].map(ungraded),
    ...['checksum', 'holds "days.ipynb"'].map(ungraded),
  ]);
  expect(report('--junit')).toContain('<testsuites tests="18" failures="0" errors="18"');
});

const nested = (depth: number) => zipOf({ 'in.zip': depth > 1 ? nested(depth - 1) : zipOf({}) });
const manyFiles = Object.fromEntries(Array.from({ length: 5001 }, (_, index) => [`f${index}`, '']));

test("a tool's folder does not count towards the limit", async () => {
  const venv = Object.keys(manyFiles).map((name) => [`.venv/${name}`, '']);
  const zip = zipOf({ ...Object.fromEntries(venv), 'days.py': 'a' }, 0);
  expect((await opened(asFolder({ 'one.zip': zip }))).rows).toEqual([
    ['one', '', { 'one.zip/days.py': 'a' }],
  ]);
});

test.each([
  ['is cut short', zipOf({ 'days.py': 'a' }).slice(0, 40), 'is damaged'],
  ['has a changed byte', withChangedByte(), 'fails its checksum'],
  ['escapes', zipOf({ '../../../escaped': 'a' }), 'escapes its folder'],
  ['escapes by backslash', zipOf({ 'a\\..\\..\\escaped': 'a' }), 'escapes its folder'],
  ['has an absolute path', zipOf({ '/escaped': 'a' }), 'escapes its folder'],
  ['is too big', claiming(2e9), 'limit of 100 MB'],
  ['is bigger than it says', claiming(10), 'is damaged'],
  ['has too many files', zipOf(manyFiles, 0), 'limit of 5000 files'],
  ['has too many zips', nested(4), 'limit of 4 zips'],
  ['is too deep', zipOf({ [`${'a/'.repeat(40)}b`]: '' }), 'limit of 32 folders'],
])("a zip that %s is only that student's problem", async (_, zip, cause) => {
  expect((await opened(asZip({ 'bad.zip': zip, 'good/days.py': 'a' }))).rows).toEqual([
    ['bad', '', expect.stringContaining(cause)],
    ['good', '', { 'days.py': 'a' }],
  ]);
});

test('a command runs inside the wrapping that a student zipped', () => {
  const folder = asFolder({ 'work.zip/days/src/main.c': '' });
  expect(existsSync(join(workingFolder(folder), 'src/main.c'))).toBe(true);
});
