import { describePosition, type Match } from '@last-move/engine';
import { inRows, neighbourOf, sliceAround } from '../../lists.ts';
import { pad, padLines, widthOf } from '../../screen/layout.ts';
import { wrapLines } from '../../screen/wrapping.ts';
import { dim, highlight, strong } from '../../screen/style.ts';
import type { Board } from '../board.ts';

/** The board is taller than this only if the position needs it. */
const USUAL_LINES = 12;

/** A move's brackets, and the gap after them. */
const CELL_MARGIN = 3;

function gridOf({ legalMoves }: Match, width: number): { rows: string[][]; cellWidth: number } {
  const cellWidth =
    legalMoves.reduce((widest, move) => Math.max(widest, widthOf(move)), 0) + CELL_MARGIN;
  return { rows: inRows(legalMoves, width / cellWidth), cellWidth };
}

function drawMoves(match: Match, chosen: string, width: number, height: number): string[] {
  const { rows, cellWidth } = gridOf(match, width);
  const drawMove = (move: string): string =>
    pad(move === chosen ? highlight(`[${move}]`) : ` ${move}`, cellWidth);
  const chosenRow = rows.findIndex((moves) => moves.includes(chosen));
  const count = `${match.legalMoves.indexOf(chosen) + 1} of ${match.legalMoves.length}`;
  return [
    dim(`Legal move ${count}`),
    ...sliceAround(rows, chosenRow, Math.max(1, height - 1)).map((moves) =>
      moves.map(drawMove).join('').trimEnd(),
    ),
  ];
}

/** For a game that has no board of its own: its position in words, over a grid of its legal moves. */
export const defaultBoard: Board = {
  describeArrows: () => ['←→↑↓ choose'],
  moveAfter({ axis, step }, chosen, match, width) {
    const { rows } = gridOf(match, width);
    const column = rows.find((moves) => moves.includes(chosen))?.indexOf(chosen) ?? 0;
    const isInColumn = axis === 'down' && rows.length > 1;
    const line = isInColumn ? rows.flatMap((moves) => moves[column] ?? []) : match.legalMoves;
    return neighbourOf(line, chosen, step);
  },
  draw({ match }, chosen, room) {
    const lines = wrapLines(describePosition(match), room.width).map((line) =>
      strong('cyan', line),
    );
    if (lines.length > room.height)
      return [...lines.slice(0, room.height - 1), dim('… Use --plain to see it all.')];
    const height = Math.min(room.height, Math.max(USUAL_LINES, lines.length + 2));
    const position = lines.length + 2 <= height / 2 ? ['', ...lines, ''] : lines;
    // The position comes first, since the line under the question names the chosen move anyway.
    const rest = height - position.length;
    const moves =
      chosen === undefined || rest < 2 ? [] : drawMoves(match, chosen, room.width, rest);
    return padLines([...position, ...moves], height).slice(0, Math.max(0, height));
  },
};
