import { describeTurn, nameOf, namePosition } from '../rules/describe.ts';
import type { Match } from '../rules/game.ts';
import { otherSeat } from '../rules/seats.ts';
import { recommend, whyItWins } from './advice.ts';
import type { MoveQuality, Review, ReviewedTurn } from './review.ts';

export const QUALITY_WORDS: Record<MoveQuality, string> = {
  'kept-the-win': 'kept the win',
  'threw-it-away': 'threw the win away',
  'already-lost': 'in a lost position',
};

function describeChance(match: Match, { seat, index }: ReviewedTurn): string {
  return `${nameOf(match, seat)} could have won from ${namePosition(match, index)}.`;
}

/** Says where the game turned, without giving the better move away. */
export function describeTurningPoint(match: Match, { turningPoint }: Review): string {
  if (turningPoint)
    return `The turning point was move ${turningPoint.index + 1}. ${describeChance(match, turningPoint)}`;
  if (!match.winner) return 'There is no turning point so far.';
  return `There was no turning point. ${nameOf(match, otherSeat(match.winner))} never had a winning move.`;
}

/** Says what a move was and how good it was, without giving a better move away. */
export function describeReviewedTurn(match: Match, turn: ReviewedTurn): string {
  const verdicts: Record<MoveQuality, string> = {
    'kept-the-win': 'That was a winning move.',
    'threw-it-away': describeChance(match, turn),
    'already-lost': 'No move could have won against perfect play.',
  };
  return `${describeTurn(match, turn)}. ${verdicts[turn.quality]}`;
}

/** The better move and its reason or, for a move that could not be bettered, why not. */
export function describeBetterMove(match: Match, turn: ReviewedTurn): string {
  const { index, from, to, quality, betterMove } = turn;
  if (betterMove) return `The better move: ${recommend(match, from, betterMove)}`;
  return quality === 'kept-the-win'
    ? `No move was better. ${whyItWins(match, to)}`
    : `No move was better. Every move from ${namePosition(match, index)} loses against perfect play.`;
}
