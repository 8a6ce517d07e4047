import widthOf from 'fast-string-width';

// Each of these measures text as a terminal does: a colour takes no room, and a character may be wide.

export { widthOf };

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
