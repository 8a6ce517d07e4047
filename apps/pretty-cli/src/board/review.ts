import { styleText } from 'node:util';
import {
  canRetry,
  describeBetterMove,
  describeProgress,
  describeReviewedTurn,
  describeTurningPoint,
  lessonOf,
  matchAtMove,
  matchTitle,
  orderFor,
  reviewOf,
  type Match,
  type Review,
} from '@last-move/engine';
import { boardOf } from '../games/board-of.ts';
import { firstThatFits } from '../screen/layout.ts';
import type { Message } from '../screen/lines.ts';
import type { Size } from '../screen/screen.ts';
import { strong } from '../screen/style.ts';
import { drawRule, withPosition } from './header.ts';
import { layoutOf, stack, type Keys } from './layout.ts';

/** All that a frame of a review is drawn from. */
export interface ReviewState extends Review {
  match: Match;
  /** The board shows the position before this move. One past the last move is the game's end. */
  index: number;
  /** How many times Tab has turned the page of the comments. */
  page: number;
}

/** A review opens at the move that decided the game, if one did. */
export function openReview(match: Match): ReviewState {
  const review = reviewOf(match);
  return { ...review, match, index: review.turningPoint?.index ?? 0, page: 0 };
}

export function afterReviewKey(state: ReviewState, key: string): ReviewState {
  const { index, turns, page } = state;
  if (key === 'tab') return { ...state, page: page + 1 };
  const goTo = (next: number): ReviewState => ({ ...state, index: next, page: 0 });
  if (key === 'left') return goTo(Math.max(index - 1, 0));
  if (key === 'right') return goTo(Math.min(index + 1, turns.length));
  if (key === 'home') return goTo(0);
  return key === 'end' ? goTo(turns.length) : state;
}

/** If the computer is to move, it repeats its move, and the player retries the next one. */
export function canRetryHere({ match, turns, index }: ReviewState): boolean {
  return turns.slice(index).some((turn) => canRetry(match, turn));
}

function commentsOn(state: ReviewState): Message[] {
  const { match, turns, index, turningPoint } = state;
  const turn = turns[index];
  if (!turn) {
    return [
      { text: `${describeProgress(match)}.`, tone: 'result' },
      { text: `The winning idea: ${lessonOf(match).idea}`, tone: 'coach' },
    ];
  }
  const verdict: Message = { text: describeReviewedTurn(match, turn), tone: 'plain' };
  if (turn.betterMove) return [verdict, { text: describeBetterMove(match, turn), tone: 'coach' }];
  return turningPoint || index > 0
    ? [verdict]
    : [{ text: describeTurningPoint(match, state), tone: 'coach' }, verdict];
}

function describeMoment({ match, turns, index, turningPoint }: ReviewState): string {
  if (index === turns.length) return strong('cyan', match.winner ? 'The end' : 'The game so far');
  const count = `Move ${index + 1} of ${turns.length}`;
  return index === turningPoint?.index
    ? strong('red', `${count}: the turning point`)
    : strong('cyan', count);
}

/** Says which move the board marks. */
function drawCaption({ match, turns, index }: ReviewState): string[] {
  const turn = turns[index];
  if (!turn) return [];
  const order = orderFor(match, turn.from, turn.betterMove ?? turn.move);
  return [`${turn.betterMove ? 'Better' : 'Played'}: ${strong('yellow', order)}`];
}

function keysOf(state: ReviewState): Keys {
  const ifRetry = (words: string): string[] => (canRetryHere(state) ? [words] : []);
  return {
    rows: [
      ['←→ step', 'Home/End start/end', ...ifRetry('r retry from here')],
      ['? help', 'Esc back'],
    ],
    brief: ['←→ step', ...ifRetry('r retry'), 'Esc back'],
  };
}

export function drawReview(state: ReviewState, window: Size): string[] {
  const { match, turns, index, page } = state;
  const layout = layoutOf(window);
  const { width } = layout;
  const moment = matchAtMove(match, index);
  const view = { match: moment, showsMap: false, isPausing: false, facts: [] };
  const marked = turns[index]?.betterMove ?? turns[index]?.move;
  const titles = [matchTitle(match), match.game.title].map((title) => `Review of ${title}`);
  return stack(
    {
      top: [
        styleText('bold', firstThatFits(titles, width)),
        ...boardOf(match.game).draw(view, marked, layout.board),
        drawRule(withPosition(describeMoment(state), moment, width), width),
      ],
      reading: { messages: commentsOn(state), page, isReadFromStart: true },
      // In a short window the coach needs the room, and names the better move anyway.
      prompt: layout.isShort && turns[index]?.betterMove ? [] : drawCaption(state),
      keys: keysOf(state),
    },
    layout,
  );
}
