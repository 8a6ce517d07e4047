import { wrapAnsi } from 'fast-wrap-ansi';
import { widthOf } from './layout.ts';

// fast-wrap-ansi is slow to load, so only what draws a screen should import this file.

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
