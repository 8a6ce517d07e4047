import { pick } from '../rules/chance.ts';
import type { Match } from '../rules/match.ts';
import type { Move } from '../rules/rules.ts';
import { winningMoves } from './solver.ts';

function simpleMoves({ rules, position, legalMoves }: Match): Move[] {
  return rules.simpleMoves?.(position) ?? legalMoves;
}

/** The winning moves; failing those, the ones that at least keep the game going. */
function bestMoves(match: Match): Move[] {
  const { rules, position } = match;
  const winning = winningMoves(rules, position);
  if (winning.length > 0) return winning;

  const canBeFinished = (from: unknown): boolean =>
    rules.legalMoves(from).some((move) => rules.legalMoves(rules.play(from, move)).length === 0);
  const moves = simpleMoves(match);
  const stubborn = moves.filter((move) => !canBeFinished(rules.play(position, move)));
  return stubborn.length > 0 ? stubborn : moves;
}

/** Depends on the record alone, so neither a typo nor an undo can change it. */
export function computerMove(match: Match): Move {
  const { setup, seed, moves } = match.record;
  if (moves.length === 0 && match.rules.openingMove) return match.rules.openingMove;
  const candidates = setup.level === 'simple' ? simpleMoves(match) : bestMoves(match);
  return pick(candidates, { seed, purpose: 'move', counter: moves.length });
}
