import { styleText } from 'node:util';
import { winningMoves } from '@last-move/engine';
import { printable } from '@last-move/engine/text';
import { drawingOf } from '../games/index.ts';
import { possibleRequests } from '../requests.ts';
import { firstThatFits, widthOf } from '../screen/layout.ts';
import { dim, highlight, strong } from '../screen/style.ts';
import { isAskingForMove, isTellingStory, menuOf, selectionOf, type BoardState } from './state.ts';

const POINTER = strong('cyan', '› ');
const CURSOR = '▌';

export function questionOf({ view }: BoardState): string {
  const own = isAskingForMove(view) ? drawingOf(view.match.game).board.prompt : undefined;
  return own ?? view.question?.prompt ?? '';
}

/** The choices in a row. If they do not all fit, the row starts as late as it must. */
function drawMenu(state: BoardState, width: number): string {
  const menu = menuOf(state);
  const selection = selectionOf(state);
  const selected = menu.findIndex(({ value }) => value === selection);
  const labels = menu.map(({ label }, index) =>
    index === selected ? highlight(`[${label}]`) : ` ${label} `,
  );
  const first = labels.findIndex(
    (_, index) =>
      index === selected || widthOf(labels.slice(index, selected + 1).join(' ')) < width - 2,
  );
  return `${first > 0 ? '…' : ''}${labels.slice(first).join(' ')}`.trimEnd();
}

/** The line that is being typed or, while there is none, what Enter would do. */
export function drawAnswer(
  state: BoardState,
  [before, after]: readonly [string, string],
  width: number,
): string {
  const { match, question, showsMap } = state.view;
  if (!question) return '';
  const selection = selectionOf(state);
  const room = width - widthOf(POINTER);
  if (before || after || selection === undefined)
    return POINTER + printable(`${before.slice(2 - room)}${CURSOR}${after.slice(0, room)}`);
  if (question.choices) return POINTER + drawMenu(state, room);
  const order = match.game.words.order(selection, match.rules.play(match.position, selection));
  // On a small board the selection covers the map's own sign.
  const wins = showsMap && winningMoves(match.rules, match.position).includes(selection);
  return POINTER + strong('yellow', order) + (wins ? ' (winning move)' : '');
}

/** The keys and words that work now, in as much detail as fits. */
export function drawKeys(state: BoardState, hasMoreToRead: boolean, width: number): string {
  const { view } = state;
  const tab = hasMoreToRead ? [styleText('bold', 'Tab read more')] : [];
  if (isTellingStory(view))
    return [dim(hasMoreToRead ? 'Enter skip' : 'Enter begin'), ...tab].join('  ');
  if (!view.question) return '';
  const isMove = isAskingForMove(view);
  const arrows = isMove ? drawingOf(view.match.game).board.describeArrows(view.match) : '←→ choose';
  const keys = selectionOf(state) === undefined ? [] : [arrows];
  const requests = view.question.choices ? [] : possibleRequests(view).map(({ value }) => value);
  const rows = [
    [
      ...keys,
      `Enter ${isMove ? 'play' : 'confirm'}`,
      `or type: ${[...requests, 'help', 'quit'].join(' ')}`,
    ],
    [...keys, 'Enter', 'or type help'],
    [...keys, 'Enter'],
    ['Arrows', 'Enter'],
  ];
  return firstThatFits(
    rows.map((row) => [...row.map(dim), ...tab].join('  ')),
    width,
  );
}
