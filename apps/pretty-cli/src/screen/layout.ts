import widthOf from 'fast-string-width';
import { wrapAnsi } from 'fast-wrap-ansi';

// Each of these measures text as a terminal does: a colour takes no room, and a character may be wide.

export { widthOf };

export function wrapLines(paragraph: string, width: number): string[] {
  const wrap = (line: string): string[] =>
    wrapAnsi(line, Math.max(1, width), { hard: true }).split('\n');
  // A line that fits keeps its spaces, because it may be part of a drawing.
  return paragraph.split('\n').flatMap((line) => (widthOf(line) <= width ? line : wrap(line)));
}

export function clip(line: string, width: number): string {
  if (widthOf(line) <= width) return line;
  const options = { hard: true, trim: false, wordWrap: false };
  return width > 1 ? `${wrapAnsi(line, width - 1, options).split('\n')[0]}…` : '';
}

export function pad(line: string, width: number): string {
  return line + ' '.repeat(Math.max(0, width - widthOf(line)));
}

/** Two drawings side by side. The second starts at `column`. */
export function beside(left: string[], right: string[], column: number): string[] {
  const length = Math.max(left.length, right.length);
  return Array.from({ length }, (_, row) =>
    `${pad(left[row] ?? '', column)}${right[row] ?? ''}`.trimEnd(),
  );
}

/** Adds blank lines at the bottom. */
export function padLines(lines: string[], height: number): string[] {
  return Array.from({ length: Math.max(height, lines.length) }, (_, row) => lines[row] ?? '');
}

/** The first of the lines that fits, or else the last. */
export function firstThatFits(lines: string[], width: number): string {
  return lines.find((line) => widthOf(line) <= width) ?? lines.at(-1) ?? '';
}
