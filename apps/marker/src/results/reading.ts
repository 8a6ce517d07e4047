import { printable } from '@last-move/engine/text';
import { unicodeText } from '../common/decode.ts';
import { digest } from '../common/digest.ts';
import { ownerOf } from '../hand-ins/sites.ts';
import { editsIn, gradeIn, referenceIn } from './feedback.ts';
import type { Cells, Gradebook, Seen } from './gradebook.ts';
import { parseTable, plainCell, type TableRow } from './table.ts';
import { maximumOf, parseWorksheet, participantIn, verdictIn } from './worksheet.ts';

// Finds the grades and comments in the files that the marker draws.

export type Reading = Pick<Seen, 'cells' | 'rest'>;
type ReadRow = { key?: string; cells: Cells; rest: (string | undefined)[] };

const digestOf = (parts: (string | undefined)[]): string =>
  digest(parts.map(plainCell).filter(Boolean).sort()).slice(0, 12);

function fromRows(title: string, rows: ReadRow[]): Reading {
  const cells: Record<string, Cells> = {};
  const rest = /\w/.test(title.replace(/^sep=.$/m, '')) ? [digestOf([title])] : [];
  for (const { key, cells: own, rest: others } of rows) {
    if (key && cells[key]) throw new Error(`it has two rows for ${key.replace(/\.txt$/, '')}.`);
    const verdict = verdictIn(own.comments);
    if (key) cells[key] = { ...own, drawing: digestOf([...others, verdict]) };
    rest.push(digestOf(others));
    if (verdict) rest.push(digestOf([verdict]));
  }
  return { cells, rest };
}

function readWorksheet(text: string): Reading {
  const { title, rows } = parseWorksheet(text);
  const read = rows.map((row) => {
    const { Grade: grade, 'Feedback comments': comments, ...rest } = row;
    const key = participantIn(row);
    const outOf = key ? maximumOf(row) : undefined;
    return { key, cells: { grade, comments, outOf }, rest: Object.values(rest) };
  });
  return fromRows(title, read);
}

function readMarks(text: string, { handIns }: Gradebook): Reading {
  const table = parseTable(text, ['submission', 'grade'], ['student', 'student_id']);
  if (!table) throw new Error('it has no submission column.');
  const keys = new Map<string, string>();
  // A spreadsheet may respell a name such as 007, and a new attempt may have another name.
  for (const spelt of [plainCell, String]) {
    for (const [key, { marked }] of Object.entries(handIns)) {
      if (marked.studentId) keys.set(printable(ownerOf(marked)), key);
      keys.set(spelt(printable(marked.name)), key);
    }
  }
  const keyOf = ({
    submission = '',
    student,
    student_id: id,
  }: TableRow<string>): string | undefined =>
    keys.get(submission) ?? keys.get(plainCell(submission)) ?? keys.get(`${id} ${student}`);
  const read = table.rows.map(({ grade, ...rest }) => {
    return { key: keyOf(rest), cells: { grade }, rest: Object.values(rest) };
  });
  return fromRows(table.title, read);
}

/** @param report What the marker wrote in the file, if it is a student's feedback. */
export function readDrawn(file: string, bytes: Buffer, book: Gradebook, report?: string): Reading {
  if (report !== undefined) {
    const grade = gradeIn(report, editsIn(bytes, report));
    const cells = { grade, drawing: referenceIn(bytes), report };
    return { cells: { [file.replace('feedback/', '')]: cells }, rest: [] };
  }
  if (!file.endsWith('.csv')) return { cells: {}, rest: [digest(bytes.toString('latin1'))] };
  try {
    const text = unicodeText(bytes);
    return file === 'marks.csv' ? readMarks(text, book) : readWorksheet(text);
  } catch (error) {
    const advice = 'Mend it, or move it away and the marker will write it again.';
    throw new Error(`The marker's ${file} cannot be read: ${(error as Error).message} ${advice}`);
  }
}
