import { pick } from './chance.ts';
import type { Move, Rules } from './game.ts';
import { playerAt, positionOf, rulesOf, seatToMove, type GameRecord } from './record.ts';
import { winningMoves } from './solver.ts';

/** Depends on the record alone, so neither a typo nor an undo can change it. */
export function computerMove(record: GameRecord): Move {
  const rules = rulesOf(record);
  const position = positionOf(record);
  const opening = record.moves.length === 0 ? rules.openingMove?.(position) : undefined;
  if (opening) return opening;

  const isSimple = playerAt(record, seatToMove(record)) === 'simple';
  const candidates = isSimple ? rules.simpleMoves(position) : bestMoves(rules, position);
  return pick(candidates, { seed: record.seed, purpose: 'move', counter: record.moves.length });
}

/** The winning moves; failing those, the ones that at least keep the game going. */
function bestMoves<Position>(rules: Rules<never, Position>, position: Position): Move[] {
  const winning = winningMoves(rules, position);
  if (winning.length > 0) return winning;

  const canBeFinished = (from: Position): boolean =>
    rules.legalMoves(from).some((move) => rules.legalMoves(rules.play(from, move)).length === 0);
  const moves = rules.simpleMoves(position);
  const stubborn = moves.filter((move) => !canBeFinished(rules.play(position, move)));
  return stubborn.length > 0 ? stubborn : moves;
}
