import { HINT_STEPS, hintedMove, type Choice, type Match } from '@last-move/engine';
import type { Climb, Puzzle } from '@last-move/learning';
import type { PlayView } from '@last-move/play';
import type { Arrow } from '../games/board.ts';
import { boardOf } from '../games/board-of.ts';
import { neighbourOf } from '../lists.ts';
import { menuFor } from '../requests.ts';
import type { Message } from '../screen/lines.ts';

/** What a game is being played as, if it is more than a game. */
export interface Occasion {
  puzzle?: Puzzle;
  /** The player came from the ladder. Any game with a step's rules earns its stars. */
  isOnLadder?: boolean;
}

/** All that a frame is drawn from. */
export interface BoardState extends Occasion {
  view: PlayView;
  /** After a win on the ladder. */
  climb?: Climb;
  messages: Message[];
  /** The move or the choice that the arrow keys were last on. */
  pointedAt?: string;
  /** How many times Tab has turned the page of the messages. */
  page: number;
}

export const NEXT_STEP = 'next';

/** How many moves Page Up and Page Down go. */
export const JUMP = 10;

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
  return can.BEGIN;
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

/** A jump stops at the end of a line, such as the last day of the month. */
function jump({ game, legalMoves }: Match, from: string, step: 1 | -1): string {
  const board = boardOf(game);
  const moves = step > 0 ? legalMoves : legalMoves.toReversed();
  const ahead = moves.slice(moves.indexOf(from) + 1).slice(0, JUMP);
  const [next = from] = ahead;
  return ahead.findLast((move) => board.lineOf?.(move) === board.lineOf?.(next)) ?? from;
}

function selectionAfter(state: BoardState, key: string, width: number): string | undefined {
  const [values, selection, arrow] = [selectable(state), selectionOf(state), ARROWS[key]];
  if (selection === undefined) return undefined;
  if (key === 'home' || key === 'end') return values.at(key === 'home' ? 0 : -1);
  if (!isAskingForMove(state.view)) return arrow && neighbourOf(values, selection, arrow.step);
  const { match } = state.view;
  if (key === 'pageup' || key === 'pagedown')
    return jump(match, selection, key === 'pageup' ? -1 : 1);
  return arrow && boardOf(match.game).moveAfter(arrow, selection, match, width);
}

export function afterKey(state: BoardState, key: string, width: number): BoardState {
  if (key === 'tab') return { ...state, page: state.page + 1 };
  return { ...state, pointedAt: selectionAfter(state, key, width) ?? state.pointedAt };
}

/** The selection starts again after a move, and goes to the move that a hint names. */
export function withView(state: BoardState, view: PlayView, messages: Message[]): BoardState {
  const isNewQuestion = view.facts.some(({ type }) => type === 'asked');
  const namesMove = view.facts.some((fact) => fact.type === 'hinted' && fact.step === HINT_STEPS);
  const kept = isNewQuestion ? undefined : state.pointedAt;
  const pointedAt = namesMove ? hintedMove(view.match) : kept;
  return { ...state, view, messages, pointedAt, page: 0 };
}
