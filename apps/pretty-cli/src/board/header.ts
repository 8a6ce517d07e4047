import { styleText } from 'node:util';
import {
  OWN_GAME,
  computerHasWon,
  describePosition,
  hasComputer,
  headlineOf,
  matchTitle,
  nameOf,
  scoreLine,
  variantTitle,
  whoseTurn,
  type Match,
} from '@last-move/engine';
import { STAR_NAMES } from '@last-move/learning';
import { firstThatFits, pad, widthOf } from '../screen/layout.ts';
import { clip } from '../screen/wrapping.ts';
import { dim, strong } from '../screen/style.ts';
import { describeStep, drawStars } from './ladder.ts';
import { isTellingStory, type BoardState } from './state.ts';

const RULE_START = '─ ';

/** What is being played, with the running score at the right. A puzzle has no score. */
export function drawTitle({ view, puzzle, isOnLadder }: BoardState, width: number): string {
  const { match, score } = view;
  // The title names one level, but the score runs on through them all.
  const scope =
    hasComputer(match.record.setup) && match.game.name !== OWN_GAME ? 'All levels: ' : '';
  const scores = [scope + scoreLine(match, score), scope + score.join(' - ')];
  const right = puzzle
    ? puzzle.chapter
    : firstThatFits(scores, width - widthOf(match.game.title) - 1);
  const room = Math.max(0, width - widthOf(right));
  const step = isOnLadder && describeStep(match);
  const titles = puzzle
    ? [variantTitle(match)]
    : [...(step ? [`${matchTitle(match)} · ${step}`] : []), matchTitle(match)];
  const title = firstThatFits([...titles, match.game.title], room - 1);
  return pad(styleText('bold', clip(title, room - 1)), room) + right;
}

function describeResult({ view: { match }, puzzle, climb }: BoardState, width: number): string {
  if (puzzle) return strong('green', 'Solved!');
  const result = strong(computerHasWon(match) ? 'red' : 'green', headlineOf(match));
  if (!climb) return result;
  const stars = drawStars(climb.stars).map((star) => strong('yellow', star));
  const named = stars.map((star, index) => `${star} ${STAR_NAMES[index]}`);
  return firstThatFits([[result, ...named].join('  '), `${result} ${stars.join('')}`], width);
}

/** Adds the position to a status, unless it is too long, or is a drawing on several lines. */
export function withPosition(status: string, match: Match, width: number): string {
  const full = `${status}, at ${describePosition(match)}`;
  return full.includes('\n') ? status : firstThatFits([full, status], width - RULE_START.length);
}

function describeState(state: BoardState, width: number): string {
  const { match, can, isPausing } = state.view;
  if (match.winner) return describeResult(state, width - RULE_START.length);
  if (isTellingStory(state.view)) return strong('cyan', 'The story so far');
  // Of the questions that can be cancelled, only those of the options are no part of a turn.
  if (can.CANCEL && !can.MOVE) return strong('cyan', 'Options');
  if (isPausing) return strong('red', `${nameOf(match, match.seat)} is thinking…`);
  return withPosition(strong('cyan', whoseTurn(match)), match, width);
}

export function drawRule(label: string, width: number): string {
  const text = `${dim(RULE_START)}${label} `;
  return (text + dim('─'.repeat(Math.max(0, width - widthOf(text))))).trimEnd();
}

/** A rule under the board, which says whose turn it is, or who has won. */
export function drawStatus(state: BoardState, width: number): string {
  return drawRule(describeState(state, width), width);
}
