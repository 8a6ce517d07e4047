import { styleText } from 'node:util';
import { drawingOf } from '../games/index.ts';
import { clip, padLines, wrapLines } from '../screen/layout.ts';
import type { Size } from '../screen/screen.ts';
import { drawAnswer, drawKeys, questionOf } from './footer.ts';
import { drawStatus, drawTitle } from './header.ts';
import { drawMessage, drawMessages } from './messages.ts';
import { isAskingForMove, selectionOf, type BoardState } from './state.ts';

const FULL: Size = { width: 80, height: 24 };
const MARGIN = ' ';

/** What a board must leave for the title, the status, the messages and the footer. */
const RESERVED_LINES = { full: 10, short: 7 };
const SHORT_HEIGHT = 18;

export function frameWidth(window: Size): number {
  return Math.min(window.width, FULL.width) - 2 * MARGIN.length;
}

function drawTop(state: BoardState, chosen: string | undefined, room: Size): string[] {
  const { view } = state;
  return [
    drawTitle(state, room.width),
    ...drawingOf(view.match.game).board.draw(view, chosen, room),
    drawStatus(state, room.width),
  ];
}

/** The whole window. No line is wider than it, and there are no more lines than it has rows. */
export function drawFrame(
  state: BoardState,
  window: Size,
  typed: readonly [string, string] = ['', ''],
): string[] {
  const width = frameWidth(window);
  const height = Math.min(window.height, FULL.height);
  const isShort = height < SHORT_HEIGHT;
  const isMove = isAskingForMove(state.view);

  const boardHeight = height - RESERVED_LINES[isShort ? 'short' : 'full'];
  const chosen = isMove ? selectionOf(state) : undefined;
  const top = drawTop(state, chosen, { width, height: boardHeight });
  // In a short window the chosen move has to speak for itself.
  const question =
    isShort && (isMove || !state.view.question) ? [] : wrapLines(questionOf(state), width);
  const prompt = [
    ...question.map((line) => styleText('bold', line)),
    drawAnswer(state, typed, width),
  ];
  const room = Math.max(1, height - top.length - prompt.length - 1);
  const messages = drawMessages(state, { width, height: room });

  return [
    ...top,
    ...padLines(messages.lines, room),
    ...prompt,
    drawKeys(state, messages.hasMore, width),
  ]
    .slice(-height)
    .map((line) => (MARGIN + clip(line, width)).trimEnd());
}

/** What is left in the scrollback: the board, the result and the last messages. */
export function drawLastFrame(state: BoardState, width: number): string[] {
  const room = { width, height: FULL.height - RESERVED_LINES.full };
  return [
    ...drawTop(state, undefined, room)
      .filter(Boolean)
      .map((line) => clip(line, width)),
    ...state.messages.flatMap((message) => drawMessage(message, width)),
  ];
}
