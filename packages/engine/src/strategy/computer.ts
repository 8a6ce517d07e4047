import { pick } from '../rules/chance.ts';
import type { Match } from '../rules/game.ts';
import type { Move, Rules } from '../rules/rules.ts';
import type { Level } from '../rules/seats.ts';
import { winningMoves, winsWithin } from './solver.ts';

/** How many of its own moves Cunning looks ahead. */
const CUNNING_LOOKAHEAD = 3;

type Chooser = (rules: Rules, position: unknown) => Move[];

const simpleMoves: Chooser = (rules, position) =>
  rules.simpleMoves?.(position) ?? rules.legalMoves(position);

/** The moves after which the opponent cannot force a win in so few; if none are left, any. */
function delayingMoves(rules: Rules, position: unknown, lookahead: number): Move[] {
  const moves = simpleMoves(rules, position);
  const safe = moves.filter(
    (move) => !winsWithin(rules, rules.play(position, move), lookahead, true),
  );
  return safe.length > 0 ? safe : moves;
}

/** The quickest win within so many moves or, failing that, any move that avoids a loss within them. */
export function bestMovesWithin(rules: Rules, position: unknown, lookahead: number): Move[] {
  for (let further = 0; further < lookahead; further++) {
    const winning = rules
      .legalMoves(position)
      .filter((move) => winsWithin(rules, rules.play(position, move), further, false));
    if (winning.length > 0) return winning;
  }
  return delayingMoves(rules, position, lookahead);
}

const CHOOSERS: Record<Level, Chooser> = {
  simple: simpleMoves,
  cunning: (rules, position) => bestMovesWithin(rules, position, CUNNING_LOOKAHEAD),
  'no-chance'(rules, position) {
    const winning = winningMoves(rules, position);
    return winning.length > 0 ? winning : delayingMoves(rules, position, 1);
  },
};

/** Depends on the record alone, so neither a typo nor an undo can change it. */
export function computerMove({ record, rules, position }: Match): Move {
  const { setup, seed, moves } = record;
  if (moves.length === 0 && rules.openingMove) return rules.openingMove;
  return pick(CHOOSERS[setup.level](rules, position), {
    seed,
    purpose: 'move',
    counter: moves.length,
  });
}
