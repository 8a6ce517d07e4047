import { listOf, quote } from '@last-move/engine/text';
import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';

// Moodle's offline grading worksheet. It is read as a spreadsheet may have saved it, and written as
// Moodle reads it.

const NEEDED = ['Identifier', 'Grade', 'Last modified (grade)'] as const;
const ABOUT_STUDENT = ['Full name', 'Status', 'Group'] as const;
const ABOUT_GRADE = ['Maximum Grade', 'Grade can be changed', 'Feedback comments'] as const;
const COLUMNS = [...NEEDED, ...ABOUT_STUDENT, ...ABOUT_GRADE];
const UPLOADED = new Set<string>([...NEEDED, 'Feedback comments']);
const DELIMITERS = [',', ';', '\t', '|'];

/** One participant. A column that the worksheet lacks is undefined. */
export interface Row extends Partial<Record<(typeof COLUMNS)[number], string>> {
  participantId: string;
  maximum?: number;
  cells: string[];
  /** The teacher typed its grade into the marker's copy, so that grade stands. */
  hasTypedGrade?: boolean;
}

export interface Worksheet {
  header: string[];
  rows: Row[];
}

/** Moodle knows a column only by its exact name. */
function columnNamed(cell: string): (typeof COLUMNS)[number] | undefined {
  const plain = cell.normalize('NFKC').replace(/["\s_]+/g, ' ');
  return COLUMNS.find((name) => name.toLowerCase() === plain.trim().toLowerCase());
}

/** The header, and all that is below it. */
function tableIn(text: string): string[][] {
  for (const { index, 0: line } of text.matchAll(/^.*\bidentifier\b.*$/gim)) {
    const delimiter = DELIMITERS.find(
      (mark) => line.includes(mark) && line.split(mark).map(columnNamed).includes('Identifier'),
    );
    if (!delimiter) continue;
    return parse(text.slice(index), {
      delimiter,
      record_delimiter: ['\r\n', '\n', '\r'],
      relax_column_count: true,
      relax_quotes: true,
      ltrim: true,
      skip_records_with_empty_values: true,
    });
  }
  throw new Error(
    "it has no Identifier column. It must be Moodle's worksheet, saved as CSV. If your Moodle is not in English, switch it to English, download the worksheet again, and stay in English for the upload.",
  );
}

/** Moodle writes as many decimals as the assignment shows, and never marks thousands. */
function maximumOf(cell: string | undefined, participantId: string): number | undefined {
  if (cell === undefined) return undefined;
  // A spreadsheet does mark them, and a maximum can be as high as 10,000.
  const isAmbiguous = /^(\d|10),\d{3}$/.test(cell);
  if (/^\d+([.,]\d+)?$/.test(cell) && !isAmbiguous) return Number(cell.replace(',', '.'));
  const advice = 'Write it as a plain number, such as 100.';
  throw new Error(`the Maximum Grade of participant ${participantId} is ${quote(cell)}. ${advice}`);
}

function rowOf(header: string[], typed: string[]): Row | [] {
  if (typed.slice(header.length).some((cell) => cell.trim()))
    throw new Error(`the row for ${quote(typed[0] ?? '')} has more cells than the header.`);
  const cells = header.map((_, index) => typed[index]?.trim() ?? '');
  const row = Object.fromEntries(COLUMNS.map((name) => [name, cells[header.indexOf(name)]]));
  const participantId = /^participant\s*(\d+)$/i.exec(row.Identifier ?? '')?.[1];
  if (participantId === undefined) return [];
  return { ...row, participantId, maximum: maximumOf(row['Maximum Grade'], participantId), cells };
}

export function parseWorksheet(text: string): Worksheet {
  const [first = [], ...lines] = tableIn(text);
  const names = first.slice(0, first.findLastIndex(Boolean) + 1);
  const header = names.map((name) => columnNamed(name) ?? name.trim());
  const lacking = listOf(
    NEEDED.filter((name) => !header.includes(name)),
    'and',
  );
  if (lacking) throw new Error(`it lacks the column ${lacking}, which Moodle needs.`);
  if (header.includes('Scale')) throw new Error('its grades are on a scale, and not in points.');
  const rows = lines.flatMap((line) => rowOf(header, line));
  if (rows.length === 0) throw new Error('no Identifier is like "Participant 123".');
  return { header, rows };
}

/** Students choose their own names and texts. Moodle ignores these cells in an upload. */
const asText = (cell = ''): string => cell.replace(/^(?=[=+\-@＝＋－＠].)/s, "'");

export function worksheetCsv({ header, rows }: Worksheet): string {
  const columns = header.map(columnNamed);
  const lines = rows.map((row) =>
    columns.map((name, at) => (name && UPLOADED.has(name) ? row[name] : asText(row.cells[at]))),
  );
  return stringify([header, ...lines], { bom: true, quoted_match: /[;\s]/ });
}
