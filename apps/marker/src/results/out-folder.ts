import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { dirname, join, parse } from 'node:path';
import { printable } from '@last-move/engine/text';
import { strToU8, zipSync } from 'fflate';
import { unlessItFails } from '../common/errors.ts';
import type { Skipped } from '../hand-ins/class.ts';
import type { Identity } from '../hand-ins/sites.ts';
import type { Grading } from '../marking/grade.ts';
import { totalOf, type Graded } from '../marking/marks.ts';
import type { Settings } from '../marking/program.ts';
import { csvReport } from '../reports/csv.ts';
import { summaryReport } from '../reports/summary.ts';
import { textReport } from '../reports/text.ts';

/** Without it, Excel reads a file as Windows-1252 and spoils its accents. */
const BYTE_ORDER_MARK = '\ufeff';
const LONGEST_STEM = 60;
/** What some file system does not allow in a name. */
const FORBIDDEN = /[<>:"/\\|?*]|^\.|^(?=(con|prn|aux|nul|com\d|lpt\d)\b)/gi;
/** Some unzippers take the names in any other zip for MS-DOS text. */
const AS_ON_UNIX = { os: 3, attrs: 0o100644 << 16 };

type SavedResult = { settings?: string; marked?: Graded };

const digest = (data: unknown): string =>
  createHash('sha256').update(JSON.stringify(data)).digest('hex');

/** Fails now, and not after an hour's marking, if a file cannot be written. It leaves no trace. */
export function checkWritable(path: string): void {
  try {
    const isNew = !fs.existsSync(path);
    const newFolder = fs.mkdirSync(dirname(path), { recursive: true });
    fs.appendFileSync(path, '');
    if (isNew) fs.rmSync(newFolder ?? path, { recursive: true });
  } catch (error) {
    throw new Error(`Cannot write ${path}: ${(error as Error).message}`);
  }
}

/** Windows and macOS take names for the same if these are. */
const folded = (name: string): string => name.normalize().toLowerCase();

function stemOf({ student, studentId }: Identity): string {
  const words = printable(`${student} ${studentId === student ? '' : studentId}`);
  return Array.from(words.replace(FORBIDDEN, '_')).slice(0, LONGEST_STEM).join('').trim();
}

/** `--out`: saves each result as it comes, and gives it back while nothing has changed. */
export class OutFolder {
  reused = 0;
  readonly #folder: string;
  readonly #grading: Grading;
  /** A digest of all that the marks depend on, apart from the hand-ins. */
  readonly #settings: string;
  /** The file name of each hand-in, by the hand-in's own name. */
  readonly #stems = new Map<string, string>();
  readonly #takenStems = new Set<string>();

  constructor(folder: string, identities: Identity[], options: Settings & Grading) {
    const { cases, command, build, seconds, wrap, typed } = options;
    // Another build of the marker may mark otherwise, whatever its version number.
    const marker = fs.readFileSync(process.argv[1] ?? '', 'latin1');
    this.#settings = digest([marker, cases, command, build, seconds, wrap, typed]);
    this.#folder = folder;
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

  /** Ctrl+C is heard only between steps, so it never leaves half a file. */
  #write(file: string, content: string | Uint8Array): void {
    fs.mkdirSync(dirname(join(this.#folder, file)), { recursive: true });
    fs.writeFileSync(join(this.#folder, file), content);
  }

  /** A result that is missing or spoilt is only marked again. */
  #read(stem: string): SavedResult {
    const path = join(this.#folder, `results/${stem}.json`);
    return unlessItFails(() => JSON.parse(fs.readFileSync(path, 'utf8')) as SavedResult) ?? {};
  }

  #feedback(marked: Graded): string {
    const heading = printable(`Days of the Year: ${marked.student || marked.name}`);
    return `${BYTE_ORDER_MARK}${heading}\n\n${textReport(marked, this.#grading)}\n`;
  }

  save(marked: Graded): void {
    const stem = this.#stemFor(marked);
    this.#write(`results/${stem}.json`, JSON.stringify({ settings: this.#settings, marked }));
    this.#write(`feedback/${stem}.txt`, this.#feedback(marked));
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
    for (const { name: stem } of fs.readdirSync(join(this.#folder, 'results')).map(parse)) {
      if (this.#takenStems.has(folded(stem)) || !this.#read(stem).marked) continue;
      fs.rmSync(join(this.#folder, `results/${stem}.json`));
      fs.rmSync(join(this.#folder, `feedback/${stem}.txt`), { force: true });
    }
  }

  writeReports(all: Graded[], skipped: Skipped[]): void {
    const files = all.map((marked): [string, Uint8Array] => {
      const name = marked.moodlePrefix ? `${marked.moodlePrefix}feedback` : this.#stemFor(marked);
      return [`${name}.txt`, strToU8(this.#feedback(marked))];
    });
    this.#write('marks.csv', BYTE_ORDER_MARK + csvReport(all));
    this.#write('feedback.zip', zipSync(Object.fromEntries(files), AS_ON_UNIX));
    this.#write('summary.txt', summaryReport(all, skipped, this.#grading));
  }
}
