import { quote } from '@last-move/engine/text';
import { stringify } from 'csv-stringify/sync';
import { numberIn, parseTable, type TableRow } from './table.ts';

// Moodle's offline grading worksheet.

const NEEDED = ['Identifier', 'Grade', 'Last modified (grade)'] as const;
const ABOUT_STUDENT = ['Full name', 'Status', 'Group'] as const;
const ABOUT_GRADE = ['Maximum Grade', 'Grade can be changed', 'Feedback comments'] as const;
const UPLOADED = new Set<string>([...NEEDED, 'Feedback comments']);
const VERDICT = /\[days-marker: [^\]]*\]/;

export type Row = TableRow<(typeof NEEDED | typeof ABOUT_STUDENT | typeof ABOUT_GRADE)[number]>;

/** The row's key in the gradebook. A row such as a total has none. */
export function participantIn({ Identifier = '' }: Row): string | undefined {
  const id = /^participant\s*(\d+)$/i.exec(Identifier)?.[1];
  return id && `Participant ${id}`;
}

export function maximumOf({ 'Maximum Grade': cell, Identifier }: Row): number | undefined {
  if (cell === undefined) return undefined;
  const maximum = numberIn(cell);
  if (maximum) return maximum;
  const advice = 'Write it as a plain number, such as 100.';
  throw new Error(`the Maximum Grade of ${Identifier} is ${quote(cell)}. ${advice}`);
}

export const isLocked = (row: Row): boolean => row['Grade can be changed']?.toLowerCase() === 'no';

/** The marker's part of a cell of comments, and the teacher's. */
export const verdictIn = (comments = ''): string => VERDICT.exec(comments)?.[0] ?? '';
export const teachersWords = (comments = ''): string =>
  comments.replace(VERDICT, '').replace(/\s+/g, ' ').trim();

/** Takes in a change from `old` to `edited`. If the teacher has written elsewhere too, both stay. */
export function changedComments(kept: string, old: string | undefined, edited: string): string {
  const [own = '', was = '', now = ''] = [kept, old, edited].map(teachersWords);
  if (now === was) return kept;
  return own === was || now.includes(own) ? edited : `${kept} ${now.replace(was, '').trim()}`;
}

/** The new verdict takes the place of an earlier one. Moodle shows it as HTML. */
export function withVerdict(comments: string, text: string): string {
  const safe = text.replaceAll('[', '(').replaceAll(']', ')');
  const verdict = `[days-marker: ${safe.replace(/[<>&]/g, (mark) => `&#${mark.charCodeAt(0)};`)}]`;
  if (VERDICT.test(comments)) return comments.replace(VERDICT, () => verdict);
  return `${comments} ${verdict}`.trim();
}

export function parseWorksheet(text: string): { title: string; rows: Row[] } {
  const table = parseTable(text, NEEDED, [...ABOUT_STUDENT, ...ABOUT_GRADE]);
  if (!table) throw new Error('it has no Identifier column.');
  return table;
}

/** The participants' rows, in a worksheet that came from Moodle. */
export function parseDownload(text: string): Row[] {
  if (!/identifier/i.test(text)) {
    throw new Error(
      "it has no Identifier column. It must be Moodle's worksheet, saved as CSV. If your Moodle is not in English, switch it to English, download the worksheet again, and stay in English for the upload.",
    );
  }
  const rows = parseWorksheet(text).rows.filter(participantIn);
  if (!rows[0]) throw new Error('no Identifier is like "Participant 123".');
  if ('Scale' in rows[0]) throw new Error('its grades are on a scale, and not in points.');
  rows.forEach(maximumOf);
  return rows.map((row) => Object.fromEntries(Object.keys(row).map((at) => [at, row[at] ?? ''])));
}

/** Students choose their own names and texts. Moodle ignores these cells in an upload. */
const asText = (cell = ''): string => cell.replace(/^(?=[=+\-@＝＋－＠].)/s, "'");

export function worksheetCsv(rows: Row[]): string {
  // Moodle ignores this last column. It tells a grade that was typed from one in an older copy.
  const drawn = rows.map((row): Row => ({ ...row, 'days-marker': `wrote ${row.Grade || 'none'}` }));
  const header = [...new Set(drawn.flatMap(Object.keys))];
  const lines = drawn.map((row) =>
    header.map((name) => (UPLOADED.has(name) ? row[name] : asText(row[name]))),
  );
  return stringify([header, ...lines], { bom: true, quoted_match: /[;\s]/ });
}
