import { existsSync } from 'node:fs';
import { dirname, parse } from 'node:path';
import { readTextFile } from '../common/decode.ts';
import { unlessItFails } from '../common/errors.ts';
import type { Skipped } from '../hand-ins/class.ts';
import type { Identity } from '../hand-ins/sites.ts';
import { fullMarks, type Grading } from '../marking/grade.ts';
import type { Graded, Marked } from '../marking/marks.ts';
import { noticeLines } from '../reports/summary.ts';
import { CLASS_FILES, classFiles, worksheetRows, type Drawn } from './drawing.ts';
import { firstGradebook, removeCopies } from './first-format.ts';
import { Folder } from './folder.ts';
import { finalGrades, keysFor, rowsSoFar, type Gradebook } from './gradebook.ts';
import { expectUpload, matchHandIns, takeDownload } from './moodle.ts';
import { noticesOn, takeChanges } from './notices.ts';
import { readDrawn } from './reading.ts';
import { enterGrades, takeFile } from './teacher.ts';
import { parseDownload, worksheetCsv, type Row } from './worksheet.ts';

/**
 * Keeps a gradebook through one run. It reads what the teacher has typed as soon as it is made.
 * After the marking, `finish` reads again, enters the marks and draws every file.
 */
export class Keeper {
  readonly folder: Folder;
  readonly #worksheet: string;
  readonly #gradebook: string;
  readonly #book: Gradebook;
  readonly #keys: Map<string, string>;

  constructor(
    handIns: Identity[],
    readonly options: Grading & { out?: string; worksheet?: string },
    readonly tell: (notice: string) => void,
  ) {
    const { out, worksheet = '' } = options;
    const download = worksheet ? readTextFile('The worksheet', worksheet, parseDownload) : [];
    const prefix = out ? '' : `${parse(worksheet).name}-marked.`;
    this.#worksheet = out ? 'worksheet.csv' : `${prefix}csv`;
    this.#gradebook = `${prefix}gradebook.json`;
    this.folder = new Folder(out ?? dirname(worksheet), `.${prefix}writing`);
    this.#book = this.#open();
    this.#keys = keysFor(this.#book, handIns);
    this.#takeTyping(download);
  }

  keyOf = ({ name }: Identity): string => this.#keys.get(name) ?? 'program.txt';

  #open(): Gradebook {
    const { folder, options } = this;
    const path = folder.pathOf(this.#gradebook);
    if (!existsSync(path)) return firstGradebook(folder, this.#worksheet, options);
    const json = folder.read(this.#gradebook).toString();
    const book = unlessItFails(() => JSON.parse(json) as Gradebook);
    if (book?.version !== 2) throw new Error(`${path} is damaged, or is from a later marker.`);
    for (const [file, seen] of Object.entries(book.staged))
      if (!folder.isStaged(file)) book.seen[file] = seen;
    return { ...book, staged: {} };
  }

  /** Gives each file as it was read. */
  #takeTyping(download: Row[] = []): Map<string, Buffer> {
    const [book, { folder, options }, outOf] = [this.#book, this, fullMarks(this.options)];
    const feedback = Object.keys(book.handIns).map((key) => `feedback/${key}`);
    const names = [this.#worksheet, ...(options.out ? [...CLASS_FILES, ...feedback] : [])];
    const files = new Map(names.map((file) => [file, folder.read(file)]));
    const taken = [...files].flatMap(([file, bytes]) => takeFile(book, file, bytes, outOf) ?? []);
    const inMoodle = takeDownload(book, download, `Moodle (${options.worksheet})`, outOf);
    enterGrades(book, [...inMoodle, ...taken.flatMap(({ typed }) => typed)]);
    for (const { file, hasOtherChanges } of taken) if (hasOtherChanges) this.#keepCopy(file);
    folder.write(this.#gradebook, JSON.stringify(book));
    folder.clearStage();
    return files;
  }

  #keepCopy(file: string): void {
    const copy = this.folder.keepCopy(file);
    this.tell(
      `The gradebook has no place for some of your changes to ${file}. Your version is kept as ${copy}.`,
    );
  }

  /** No file is replaced until all are staged, so a full disk leaves the old ones in agreement. */
  #stage(drawn: Drawn[], onDisk: Map<string, Buffer>): string[] {
    const changed = drawn.flatMap(({ file, content, report }) => {
      const bytes = Buffer.from(content);
      const [seen, now] = [this.#book.seen[file], readDrawn(file, bytes, this.#book, report)];
      const [earlier, rest] = [rowsSoFar(seen), [...new Set([...(seen?.rest ?? []), ...now.rest])]];
      this.#book.staged[file] = { ...now, earlier, rest, report, outOf: fullMarks(this.options) };
      if (onDisk.get(file)?.equals(bytes)) return [];
      // It was there before its student was in the gradebook.
      if (!onDisk.has(file) && this.folder.read(file).length > 0) this.#keepCopy(file);
      this.folder.stage(file, bytes);
      return file;
    });
    this.folder.write(this.#gradebook, JSON.stringify(this.#book));
    return changed;
  }

  /** Gives these hand-ins with their final grades. */
  finish(all: Marked[], skipped: Skipped[]): Graded[] {
    const [book, { folder, options, keyOf, tell }] = [this.#book, this];
    const onDisk = this.#takeTyping();
    for (const marked of all)
      book.handIns[keyOf(marked)] = { ...book.handIns[keyOf(marked)], marked };
    const unmatched = matchHandIns(book);
    const finals = finalGrades(book, options);
    const rows = worksheetRows(book, finals, options);
    const notices = [...noticesOn(book, finals, rows, options), ...unmatched];
    const changes = takeChanges(finals, options);
    for (const row of rows) expectUpload(book, row);

    const drawn = options.out ? classFiles(book, finals, options, { skipped, notices }) : [];
    if (rows.length > 0) drawn.unshift({ file: this.#worksheet, content: worksheetCsv(rows) });
    const changed = this.#stage(drawn, onDisk);
    noticeLines([...changes, ...notices]).forEach(tell);
    for (const file of changed) folder.place(file, onDisk.get(file));
    removeCopies(folder, options.out ? '' : this.#worksheet);
    const advice = 'Upload it to Moodle before any feedback files.';
    if (rows.length > 0)
      tell(`Wrote the worksheet to ${folder.pathOf(this.#worksheet)}. ${advice}`);
    const keys = new Set(all.map(keyOf));
    return finals.filter(({ key }) => keys.has(key)).map(({ graded }) => graded);
  }
}
