import { styleText } from 'node:util';
import {
  computerHasWon,
  describePosition,
  headlineOf,
  matchTitle,
  nameOf,
  scoreLine,
  variantTitle,
  whoseTurn,
} from '@last-move/engine';
import { STAR_NAMES } from '@last-move/learning';
import { clip, firstThatFits, pad, widthOf } from '../screen/layout.ts';
import { dim, strong } from '../screen/style.ts';
import { describeStep, drawStars } from './ladder.ts';
import { isTellingStory, type BoardState } from './state.ts';

const SHORTEST_TITLE = 12;

/** What is being played, with the running score at the right. A puzzle has no score. */
export function drawTitle({ view: { match, score }, puzzle }: BoardState, width: number): string {
  const scores = [scoreLine(match, score), score.join(' - ')];
  const right = puzzle ? puzzle.chapter : firstThatFits(scores, width - SHORTEST_TITLE);
  const room = Math.max(0, width - widthOf(right));
  const step = describeStep(match);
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

function describeState(state: BoardState, width: number): string {
  const { match, isPausing } = state.view;
  if (match.winner) return describeResult(state, width);
  if (isTellingStory(state.view)) return strong('cyan', 'The story so far');
  if (isPausing) return strong('red', `${nameOf(match, match.seat)} is thinking…`);
  const turn = strong('cyan', whoseTurn(match));
  const position = describePosition(match).replaceAll('\n', ' ');
  return firstThatFits([`${turn}, at ${position}`, turn], width);
}

/** A rule under the board, which says whose turn it is, or who has won. */
export function drawStatus(state: BoardState, width: number): string {
  const text = `${dim('─')} ${describeState(state, width - 2)} `;
  return (text + dim('─'.repeat(Math.max(0, width - widthOf(text))))).trimEnd();
}
