import type { Choice } from '@last-move/engine';
import type { Climb, Puzzle } from '@last-move/learning';
import type { PlayView } from '@last-move/play';
import type { Arrow } from '../games/board.ts';
import { drawingOf } from '../games/index.ts';
import { neighbourOf } from '../lists.ts';
import { menuFor } from '../requests.ts';
import type { Message } from '../screen/lines.ts';

/** All that a frame is drawn from. */
export interface BoardState {
  view: PlayView;
  puzzle?: Puzzle;
  /** After a win on the ladder. */
  climb?: Climb;
  messages: Message[];
  /** The move or the choice that the arrow keys were last on. */
  pointedAt?: string;
  /** How many times Tab has turned the page of the messages. */
  page: number;
}

export const NEXT_STEP = 'next';

const ARROWS: Record<string, Arrow> = {
  left: { axis: 'across', step: -1 },
  right: { axis: 'across', step: 1 },
  up: { axis: 'down', step: -1 },
  down: { axis: 'down', step: 1 },
};

export function isAskingForMove({ question, match }: PlayView): boolean {
  return question?.name === match.game.moveQuestion.name;
}

export function isTellingStory({ can }: PlayView): boolean {
  return can({ type: 'BEGIN' });
}

/** The choices under the board, for a question that has them. */
export function menuOf({ view, climb }: BoardState): Choice[] {
  const choices = view.question?.choices;
  if (!choices) return [];
  const next = climb?.next ? [{ value: NEXT_STEP, label: 'Next step' }] : [];
  return menuFor(view, [...next, ...choices]);
}

function selectable(state: BoardState): string[] {
  const { view } = state;
  return isAskingForMove(view) ? view.match.legalMoves : menuOf(state).map(({ value }) => value);
}

/** The move or the choice that Enter picks. A question that must be typed has none. */
export function selectionOf(state: BoardState): string | undefined {
  const values = selectable(state);
  return values.find((value) => value === state.pointedAt) ?? values[0];
}

export function afterKey(state: BoardState, key: string, width: number): BoardState {
  if (key === 'tab') return { ...state, page: state.page + 1 };
  const [arrow, selection] = [ARROWS[key], selectionOf(state)];
  if (!arrow || selection === undefined) return state;
  const { match } = state.view;
  const pointedAt = isAskingForMove(state.view)
    ? drawingOf(match.game).board.moveAfter(arrow, selection, match, width)
    : neighbourOf(selectable(state), selection, arrow.step);
  return { ...state, pointedAt };
}

/** The selection stays where it is through a hint or a refusal, and starts again after a move. */
export function withView(state: BoardState, view: PlayView, messages: Message[]): BoardState {
  const isNewQuestion = view.facts.some(({ type }) => type === 'asked');
  const pointedAt = isNewQuestion ? undefined : state.pointedAt;
  return { ...state, view, messages, pointedAt, page: 0 };
}
