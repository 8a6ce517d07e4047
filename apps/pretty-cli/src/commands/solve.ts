import { lessonOf, solve, type Match } from '@last-move/engine';
import { wrapProse } from '@last-move/terminal';
import { drawingOf } from '../games/index.ts';
import { columnsOf } from '../screen/screen.ts';

export const wrap = (paragraph: string): string => wrapProse(paragraph, columnsOf(process.stdout));

export function print(...blocks: string[]): void {
  process.stdout.write(`${blocks.join('\n\n')}\n`);
}

/** An object a line, so that both programs and people can read it. */
export function printJson(rows: object[]): void {
  print(`[\n${rows.map((row) => JSON.stringify(row)).join(',\n')}\n]`);
}

export function printAnswerKey(match: Match, asJson: boolean): void {
  const drawing = drawingOf(match.game);
  if (asJson) return printJson(drawing.positions(match).map((each) => solve(match.rules, each)));
  print(drawing.map(match, columnsOf(process.stdout)).join('\n'), wrap(lessonOf(match).idea));
}
