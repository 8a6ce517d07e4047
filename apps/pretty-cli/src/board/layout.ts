import { styleText } from 'node:util';
import { padLines, widthOf } from '../screen/layout.ts';
import { clip } from '../screen/wrapping.ts';
import { USUAL_SIZE, type Size } from '../screen/screen.ts';
import { dim } from '../screen/style.ts';
import { drawMessages, type Reading } from './messages.ts';

// The game, its review and the help all stack the same parts in the window.

const MARGIN = ' ';
const GAP = '  ';
const SHORT_HEIGHT = 18;

/** What a board must leave for the title, the status, the messages and the footer. */
const RESERVED_LINES = { full: 9, short: 7 };

export interface Layout extends Size {
  isShort: boolean;
  /** The room that a board has. */
  board: Size;
}

/** The keys that work on a screen: two rows of them, or one brief row in a small window. */
export interface Keys {
  rows: [string[], string[]];
  brief: string[];
}

interface Parts {
  top: string[];
  /** It gets the room that the other parts leave. */
  reading: Reading;
  prompt: string[];
  keys: Keys;
}

export function layoutOf(window: Size): Layout {
  const width = Math.min(window.width, USUAL_SIZE.width) - 2 * MARGIN.length;
  const height = Math.min(window.height, USUAL_SIZE.height);
  const isShort = height < SHORT_HEIGHT;
  const board = { width, height: height - RESERVED_LINES[isShort ? 'short' : 'full'] };
  return { width, height, isShort, board };
}

function drawKeys({ rows, brief }: Keys, hasMoreToRead: boolean, layout: Layout): string[] {
  const tab = hasMoreToRead ? [styleText('bold', 'Tab more')] : [];
  const briefRow = [...brief.map(dim), ...tab].join(GAP);
  if (layout.isShort) return [briefRow];
  const fullRows = [[...rows[0].map(dim), ...tab].join(GAP), rows[1].map(dim).join(GAP)];
  return fullRows.every((row) => widthOf(row) <= layout.width) ? fullRows : ['', briefRow];
}

/** The whole window. No line is wider than it, and there are no more lines than it has rows. */
export function stack({ top, reading, prompt, keys }: Parts, layout: Layout): string[] {
  const { width, height } = layout;
  const footerHeight = drawKeys(keys, false, layout).length;
  const room = Math.max(1, height - top.length - prompt.length - footerHeight);
  const { lines, hasMore } = drawMessages(reading, { width, height: room });
  return [...top, ...padLines(lines, room), ...prompt, ...drawKeys(keys, hasMore, layout)]
    .slice(-height)
    .map((line) => (MARGIN + clip(line, width)).trimEnd());
}
