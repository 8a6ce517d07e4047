import { winningMoves } from '@last-move/engine';
import { printable } from '@last-move/engine/text';
import { boardOf } from '../games/board-of.ts';
import { describeWords, inFull } from '../requests.ts';
import { widthOf } from '../screen/layout.ts';
import { highlight, strong } from '../screen/style.ts';
import type { Keys } from './layout.ts';
import {
  JUMP,
  isAskingForMove,
  isTellingStory,
  menuOf,
  selectionOf,
  type BoardState,
} from './state.ts';

const POINTER = strong('cyan', '› ');
const CURSOR = '▌';

export function promptOf({ view }: BoardState): string {
  const own = isAskingForMove(view) ? boardOf(view.match.game).prompt : undefined;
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

function keysInOneRow(...keys: string[]): Keys {
  return { rows: [keys, []], brief: keys };
}

function keysForMove({ view }: BoardState): string[] {
  const { game, legalMoves } = view.match;
  return [
    ...boardOf(game).describeArrows(view.match),
    ...(legalMoves.length > JUMP ? ['PgUp/PgDn jump'] : []),
    'Home/End first/last',
    'Enter play',
  ];
}

/** The keys and words that work now. */
export function keysOf(state: BoardState, typed: string): Keys {
  const { view } = state;
  const always = ['? help', 'Esc back'];
  if (isTellingStory(view))
    return { rows: [['Enter begin'], always], brief: ['Enter begin', 'Esc back'] };
  if (!view.question) return keysInOneRow('Esc back');
  if (typed) return keysInOneRow(`Enter ${inFull(typed, view) ?? 'confirm'}`, 'Esc clear');
  if (view.question.choices)
    return { rows: [['←→ choose', 'Enter confirm'], always], brief: ['←→ Enter', ...always] };
  const others = [...always, `or type: ${describeWords(view)}`];
  if (!isAskingForMove(view))
    return { rows: [['Enter confirm'], others], brief: ['Enter', ...always] };
  const keys = keysForMove(state);
  return {
    rows: [keys, others],
    brief: [`${keys.join('').replace(/[^←→↑↓]/g, '')} Enter`, ...always],
  };
}
