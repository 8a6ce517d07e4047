import { readdirSync, rmSync, rmdirSync } from 'node:fs';
import { decode } from '../common/decode.ts';
import { unlessItFails } from '../common/errors.ts';
import { fullMarks, type Grading } from '../marking/grade.ts';
import type { Graded } from '../marking/marks.ts';
import { CLASS_FILES } from './drawing.ts';
import type { Folder } from './folder.ts';
import { emptyGradebook, type Gradebook } from './gradebook.ts';
import { matchHandIns, takeDownload } from './moodle.ts';
import { readDrawn } from './reading.ts';
import { enterGrades } from './teacher.ts';
import { isLocked, parseDownload, verdictIn } from './worksheet.ts';

// Version 0.2.0 kept no gradebook. It kept a copy of each file as it had made it, results included.
// A full disk may have left half of any copy.

const COPIES = '.as-written';

/** The gradebook that a folder would have had, before its teacher typed in it. */
export function firstGradebook(
  folder: Folder,
  worksheet: string,
  options: Grading & { out?: string },
): Gradebook {
  const book = emptyGradebook();
  const copyOf = (file: string): Buffer => folder.read(`${COPIES}/${file}`);
  const results =
    options.out && unlessItFails(() => readdirSync(folder.pathOf(`${COPIES}/results`)));
  const reports = new Map<string, string>();
  for (const name of results || []) {
    const [json, key] = [decode(copyOf(`results/${name}`)), name.replace(/json$/, 'txt')];
    const marked = unlessItFails(() => (JSON.parse(json) as { marked: Graded }).marked);
    if (!marked) continue;
    marked.notes = marked.notes.filter(({ topic }) => topic !== 'an early end of input');
    book.handIns[key] = { marked, last: { grade: marked.grade, fingerprint: marked.fingerprint } };
    reports.set(`feedback/${key}`, decode(copyOf(`feedback/${key}`)));
  }

  const outOf = Number(
    /^Grade: .*?\/([\d.]+)/m.exec([...reports.values()].join(''))?.[1] ?? fullMarks(options),
  );
  for (const file of [worksheet, ...CLASS_FILES, ...reports.keys()]) {
    const seen = unlessItFails(() => readDrawn(file, copyOf(file), book, reports.get(file)));
    if (seen) book.seen[file] = { ...seen, report: reports.get(file), outOf };
  }

  const rows = unlessItFails(() => parseDownload(decode(copyOf(worksheet)))) ?? [];
  const grades = takeDownload(book, rows, 'Moodle', outOf);
  matchHandIns(book);
  // The copy kept Moodle's grade wherever the marker gave none.
  const fromMoodle = grades.filter(({ key }) => {
    const { row = {}, handIn = '', comments } = book.participants[key] ?? {};
    const [last, verdict] = [book.handIns[handIn]?.last, verdictIn(comments)];
    return isLocked(row) || (last ? last.grade === null : !verdict || verdict.includes('by hand'));
  });
  enterGrades(book, fromMoodle);
  return book;
}

/** With no file it removes them all. Several worksheets may share one folder of copies. */
export function removeCopies(folder: Folder, file: string): void {
  rmSync(folder.pathOf(`${COPIES}/${file}`), { recursive: true, force: true });
  unlessItFails(() => rmdirSync(folder.pathOf(COPIES)));
}
