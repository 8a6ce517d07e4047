import { existsSync } from 'node:fs';
import { dirname, parse } from 'node:path';
import { decode, readTextFile } from '../common/decode.ts';
import type { Grading } from '../marking/grade.ts';
import type { Graded } from '../marking/marks.ts';
import { KeptFiles, checkWritable } from './kept-files.ts';
import { filledWorksheet, withTeachersChanges, type Tell } from './worksheet-grades.ts';
import { parseWorksheet, worksheetCsv, type Worksheet } from './worksheet.ts';

const read = (path: string): Worksheet => readTextFile('The worksheet', path, parseWorksheet);

/** Reads the worksheet now, so that a bad one costs no marking, and gives a way to fill it in. */
export function openWorksheet(
  path: string,
  options: Grading & { out?: string },
  tell: Tell,
): (all: Graded[]) => void {
  const sheet = read(path);
  const files = new KeptFiles(options.out ?? dirname(path), tell);
  const name = options.out ? 'worksheet.csv' : `${parse(path).name}-marked.csv`;
  const copy = files.pathOf(name);
  checkWritable(copy);
  if (existsSync(copy)) read(copy);

  return (all) => {
    // The teacher may have gone on typing while the class was marked.
    const edit = files.editOf(name);
    const original = edit?.original ? parseWorksheet(decode(edit.original)) : sheet;
    const changed = edit && withTeachersChanges(sheet, read(copy), original);
    const fill = (from: Worksheet, told: Tell): string =>
      worksheetCsv(filledWorksheet(from, all, options, told));
    files.write(name, fill(sheet, changed ? () => {} : tell), changed && fill(changed, tell));
    tell(`Wrote the worksheet to ${copy}. Upload it to Moodle before any feedback files.`);
  };
}
