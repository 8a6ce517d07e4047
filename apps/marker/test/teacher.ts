import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { strFromU8, unzipSync } from 'fflate';
import { Keeper } from '../src/results/keeper.ts';
import { FULL_MARKS } from './in-process.ts';
import { folderOf, writeAll, type Files } from './marker.ts';

// A teacher's folder, with marks that are made up, so that no program has to be run.

// Each run that is refused waits for the end of the process to give up its folder.
process.setMaxListeners(0);

const levelsAt = (percent: number) =>
  Object.fromEntries(
    [1, 2, 3].map((level) => [
      level,
      percent === 100 ? FULL_MARKS[level] : { passed: percent, total: 100 },
    ]),
  );

/** It passes this percentage of each level. With a slip, only its logic does. */
export function handIn(student: string, studentId: string, percent: number | null, slips = 0) {
  const name = `${student}_${studentId}_assignsubmission_file`;
  return {
    name,
    student,
    studentId,
    moodlePrefix: `${name}/`,
    fingerprint: `${percent} ${slips}`,
    passed: percent === 100 && slips === 0,
    checkByHand: percent === null ? { part: 'all', reason: 'It does not build.' } : null,
    levels: levelsAt(slips > 0 ? 0 : (percent ?? 0)),
    logic: levelsAt(percent ?? 0),
    wording: Array(slips).fill({}),
    problem: null,
    ran: null,
    failures: [],
    notes: [],
    cases: [],
  };
}

/** A worksheet as Moodle first gives it, out of 20, for Student 1, Student 2 and so on. */
export const moodleRows = (count: number) =>
  Array.from({ length: count }, (_, index) => ({
    Identifier: `Participant ${index + 1}`,
    'Full name': `Student ${index + 1}`,
    Grade: '',
    'Maximum Grade': '20.00',
    'Last modified (grade)': '-',
    'Feedback comments': '',
  }));

export const csvOf = (rows: object[]) => stringify(rows, { header: true });

export function teacherWith(files: Files = {}, cwd = folderOf()) {
  writeAll(cwd, files);
  const read = (file: string) => readFileSync(join(cwd, file), 'utf8');
  const write = (file: string, content: string | Buffer) => void writeAll(cwd, { [file]: content });
  const rows = (file: string) => parse(read(file), { bom: true, columns: true });
  return {
    cwd,
    read,
    write,
    rows,
    /** Types in one row of a CSV file, as a spreadsheet would. */
    type: (file: string, index: number, cells: object) => {
      write(file, csvOf(rows(file).map((row, at) => (at === index ? { ...row, ...cells } : row))));
    },
    zipped: (name: string) =>
      strFromU8(unzipSync(readFileSync(join(cwd, 'out/feedback.zip')))[name]),
    /** One run of the marker. Gives what it tells the teacher. */
    mark: (handIns, options = {}, whileMarking = () => {}) => {
      const told = [];
      const worksheet = existsSync(join(cwd, 'grades.csv')) ? join(cwd, 'grades.csv') : undefined;
      const all = { weights: [40, 40, 20], out: join(cwd, 'out'), worksheet, ...options };
      const keeper = new Keeper(handIns, all, (line) => told.push(line));
      try {
        whileMarking();
        keeper.finish(handIns, []);
      } finally {
        keeper.folder.close();
      }
      return told.join('\n');
    },
  };
}
