import { listOf, quote } from '@last-move/engine/text';
import { parse } from 'csv-parse/sync';

// Reads a CSV file as a spreadsheet may have saved it.

const DELIMITERS = [',', ';', '\t', '|'];

/** A row's cells, by the names of their columns. A row that stops short lacks the last ones. */
export type TableRow<Column extends string> = Partial<Record<Column | (string & {}), string>>;

/** A spreadsheet saves 80.00 as 80, or as 80,00, and may drop the mark that keeps a cell as text. */
export function plainCell(cell = ''): string {
  const text = cell.normalize().trim().replace(/^'/, '');
  return /^\d+([.,]\d+)?$/.test(text) ? `${Number(text.replace(',', '.'))}` : text;
}

/** Gives nothing for 1,000, which a spreadsheet may mean as one or as a thousand. */
export function numberIn(cell: string): number | undefined {
  const isPlain = /^\d+([.,]\d+)?$/.test(cell) && !/^([1-9]|10),\d{3}$/.test(cell);
  return isPlain ? Number(cell.replace(',', '.')) : undefined;
}

const columnKey = (name: string): string =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/["\s_]/g, '');

/**
 * Gives nothing unless some line names the first of the `needed` columns.
 * Those columns and the `known` ones get their exact names, however the file spells them.
 */
export function parseTable<Column extends string>(
  text: string,
  needed: readonly Column[],
  known: readonly Column[],
): { title: string; rows: TableRow<Column>[] } | undefined {
  const named = (cell: string): string =>
    [...needed, ...known].find((name) => columnKey(name) === columnKey(cell)) ?? cell.trim();
  for (const { index, 0: line } of text.matchAll(/^.+$/gm)) {
    const delimiter = DELIMITERS.find(
      (mark) => line.includes(mark) && line.split(mark).some((cell) => named(cell) === needed[0]),
    );
    if (!delimiter) continue;
    const [first = [], ...lines] = parse(text.slice(index), {
      delimiter,
      record_delimiter: ['\r\n', '\n', '\r'],
      relax_column_count: true,
      relax_quotes: true,
      ltrim: true,
      skip_records_with_empty_values: true,
    });
    const header = first.slice(0, first.findLastIndex(Boolean) + 1).map(named);
    const lacking = needed.filter((name) => !header.includes(name));
    if (lacking.length > 0) throw new Error(`it lacks the column ${listOf(lacking, 'and')}.`);
    const rows = lines.map((cells) => {
      if (cells.slice(header.length).some((cell) => cell.trim()))
        throw new Error(`the row for ${quote(cells[0] ?? '')} has more cells than the header.`);
      return Object.fromEntries(header.map((name, at) => [name, cells[at]?.trim()]));
    });
    return { title: text.slice(0, index), rows: rows as TableRow<Column>[] };
  }
  return undefined;
}
