import fs from 'node:fs';
import { join, parse } from 'node:path';
import { printable } from '@last-move/engine/text';
import { zipSync } from 'fflate';
import { decode } from '../common/decode.ts';
import { digest } from '../common/digest.ts';
import { unlessItFails } from '../common/errors.ts';
import type { Skipped } from '../hand-ins/class.ts';
import type { Identity } from '../hand-ins/sites.ts';
import type { Grading } from '../marking/grade.ts';
import { totalOf, type Graded } from '../marking/marks.ts';
import type { Settings } from '../marking/program.ts';
import { csvReport } from '../reports/csv.ts';
import { summaryReport } from '../reports/summary.ts';
import { textReport } from '../reports/text.ts';
import { KeptFiles, checkWritable, type Edit } from './kept-files.ts';

/** Without it, Excel reads a file as Windows-1252 and spoils its accents. */
const BYTE_ORDER_MARK = '\ufeff';
const LONGEST_STEM = 60;
/** What some file system does not allow in a name. */
const FORBIDDEN = /[<>:"/\\|?*]|^\.|^(?=(con|prn|aux|nul|com\d|lpt\d)\b)/gi;
/** Some unzippers take the names in any other zip for MS-DOS text. */
const AS_ON_UNIX = { os: 3, attrs: 0o100644 << 16 };

type SavedResult = { settings?: string; marked?: Graded };

/** Windows and macOS take names for the same if these are. */
const folded = (name: string): string => name.normalize().toLowerCase();

function stemOf({ student, studentId }: Identity): string {
  const words = printable(`${student} ${studentId === student ? '' : studentId}`);
  return Array.from(words.replace(FORBIDDEN, '_')).slice(0, LONGEST_STEM).join('').trim();
}

/** Puts the new report where the old one stood, if the teacher only wrote before or after that. */
function withAdditions({ edited, original }: Edit, report: string): string | undefined {
  const textOf = (bytes: Buffer): string => decode(bytes).replaceAll('\r\n', '\n');
  const [before, after] = original ? textOf(edited).split(textOf(original).trimEnd()) : [];
  return after === undefined ? undefined : BYTE_ORDER_MARK + before + report.trimEnd() + after;
}

/** `--out`: saves each result as it comes, and gives it back while nothing has changed. */
export class OutFolder {
  reused = 0;
  readonly #files: KeptFiles;
  readonly #grading: Grading;
  /** A digest of all that the marks depend on, apart from the hand-ins. */
  readonly #settings: string;
  /** The file name of each hand-in, by the hand-in's own name. */
  readonly #stems = new Map<string, string>();
  readonly #takenStems = new Set<string>();

  constructor(
    folder: string,
    identities: Identity[],
    options: Settings & Grading,
    tell: (notice: string) => void,
  ) {
    const { cases, command, build, seconds, wrap, typed } = options;
    // Another build of the marker may mark otherwise, whatever its version number.
    const marker = fs.readFileSync(process.argv[1] ?? '', 'latin1');
    this.#settings = digest([marker, cases, command, build, seconds, wrap, typed]);
    this.#files = new KeptFiles(folder, tell);
    this.#grading = options;
    for (const identity of identities) {
      let stem = stemOf(identity);
      if (this.#takenStems.has(folded(stem))) stem += ` ${digest(identity.name).slice(0, 8)}`;
      this.#takenStems.add(folded(stem));
      this.#stems.set(identity.name, stem);
    }
    for (const file of ['marks.csv', 'feedback.zip', 'summary.txt'])
      checkWritable(join(folder, file));
  }

  #stemFor({ name }: Identity): string {
    return this.#stems.get(name) ?? 'program';
  }

  /** A result that is missing or spoilt is only marked again. */
  #read(stem: string): SavedResult {
    const path = this.#files.pathOf(`results/${stem}.json`);
    return unlessItFails(() => JSON.parse(fs.readFileSync(path, 'utf8')) as SavedResult) ?? {};
  }

  /** Gives what the student is to get, with anything that the teacher has added. */
  #writeFeedback(marked: Graded): Buffer {
    const file = `feedback/${this.#stemFor(marked)}.txt`;
    const heading = printable(`Days of the Year: ${marked.student || marked.name}`);
    const report = `${heading}\n\n${textReport(marked, this.#grading)}\n`;
    const edit = this.#files.editOf(file);
    return this.#files.write(file, BYTE_ORDER_MARK + report, edit && withAdditions(edit, report));
  }

  save(marked: Graded): void {
    const result = JSON.stringify({ settings: this.#settings, marked });
    this.#files.write(`results/${this.#stemFor(marked)}.json`, result);
    this.#writeFeedback(marked);
  }

  recall(identity: Identity, fingerprint: string): Graded | undefined {
    const { settings, marked } = this.#read(this.#stemFor(identity));
    if (settings !== this.#settings || marked?.fingerprint !== fingerprint) return undefined;
    // Whatever the marker made of it, a total failure may have been the machine's fault.
    if (totalOf(marked.logic) === 0) return undefined;
    this.reused++;
    return marked;
  }

  /** Removes what was saved for hand-ins that have left the class, and nothing of the teacher's. */
  removeOthers(): void {
    for (const { name: stem } of fs.readdirSync(this.#files.pathOf('results')).map(parse)) {
      if (this.#takenStems.has(folded(stem)) || !this.#read(stem).marked) continue;
      this.#files.removeUnlessEdited(`results/${stem}.json`);
      this.#files.removeUnlessEdited(`feedback/${stem}.txt`);
    }
  }

  writeReports(all: Graded[], skipped: Skipped[]): void {
    const files = all.map((marked): [string, Uint8Array] => {
      const name = marked.moodlePrefix ? `${marked.moodlePrefix}feedback` : this.#stemFor(marked);
      return [`${name}.txt`, this.#writeFeedback(marked)];
    });
    this.#files.write('marks.csv', BYTE_ORDER_MARK + csvReport(all));
    this.#files.write('feedback.zip', zipSync(Object.fromEntries(files), AS_ON_UNIX));
    this.#files.write('summary.txt', summaryReport(all, skipped, this.#grading));
  }
}
