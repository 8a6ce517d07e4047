import type { Fact } from '../chart/conversation.ts';
import { HINT_STEPS } from '../chart/shared.ts';
import { otherSeat, type Move } from '../game.ts';
import { positionOf, rulesOf, winnerOf, type GameRecord, type PositionOf } from '../record.ts';
import { winningMoves } from '../solver.ts';
import { describePosition, nameOf } from '../words.ts';
import { LESSONS } from './lessons.ts';
import type { Mark, Review, ReviewedTurn } from './review.ts';

export const MARK_WORDS: Record<Mark, string> = {
  'kept-the-win': 'kept the win',
  'threw-it-away': 'threw the win away',
  'already-lost': 'in a lost position',
};

function recommend(record: GameRecord, from: PositionOf<GameRecord>, move: Move): string {
  const lesson = LESSONS[record.game];
  const to = rulesOf(record).play(from, move);
  return `${lesson.order(move, to)}. ${lesson.whyItWins(to)}`;
}

/** Step 1: can it be won? Step 2: where to look. Step 3: the move and its reason. */
export function hintFor(record: GameRecord, step: number): string {
  const [rules, lesson, position] = [rulesOf(record), LESSONS[record.game], positionOf(record)];
  const [winning] = winningMoves(rules, position);
  if (step === 1) {
    return winning
      ? 'This position can be won, whatever your opponent does.'
      : 'This position cannot be won against perfect play. You need a mistake.';
  }
  if (step === 2) return lesson.whereToLook(position);
  if (winning) return recommend(record, position, winning);

  const [smallest = ''] = rules.legalMoves(position);
  const order = lesson.order(smallest, rules.play(position, smallest));
  return `${order}: no move wins, so drag it out. Watch for a chance to ${lesson.aim}.`;
}

/** What the coach says to a hint or an undo. To any other fact, nothing. */
export function coachWords(fact: Fact): string[] {
  if (fact.type === 'undone') return [`Back to ${describePosition(fact.position)}.`];
  if (fact.type !== 'hinted') return [];
  return [`Hint ${fact.step} of ${HINT_STEPS}: ${hintFor(fact.record, fact.step)}`];
}

/** Says where the game turned, without giving the better move away. */
export function describeTurningPoint(record: GameRecord, { turningPoint }: Review): string {
  if (turningPoint) {
    const { index, seat, from } = turningPoint;
    return `The turning point was move ${index + 1}. ${nameOf(record, seat)} could have won from ${describePosition(from)}.`;
  }
  const winner = winnerOf(record);
  if (!winner) return 'There is no turning point so far.';
  return `There was no turning point. ${nameOf(record, otherSeat(winner))} never had a winning move.`;
}

export function describeBetterMove(record: GameRecord, { from, betterMove }: ReviewedTurn): string {
  return betterMove ? `The better move: ${recommend(record, from, betterMove)}` : '';
}
