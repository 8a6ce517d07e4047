import type { Match, Turn } from '../rules/match.ts';
import type { Move } from '../rules/rules.ts';
import { moverWins, winningMoves } from './solver.ts';

export type Mark = 'kept-the-win' | 'threw-it-away' | 'already-lost';

export interface ReviewedTurn extends Turn {
  /** Its place in the record's moves. */
  index: number;
  mark: Mark;
  /** Only where the win was thrown away. */
  betterMove?: Move;
}

export interface Review {
  turns: ReviewedTurn[];
  /** The loser's last missed win; in an unfinished game, the last that a human missed. */
  turningPoint: ReviewedTurn | undefined;
}

export function reviewOf(match: Match): Review {
  const { rules, winner } = match;
  const turns = match.turns.map((turn, index): ReviewedTurn => {
    if (!moverWins(rules, turn.from)) return { ...turn, index, mark: 'already-lost' };
    if (!moverWins(rules, turn.to)) return { ...turn, index, mark: 'kept-the-win' };
    return { ...turn, index, mark: 'threw-it-away', betterMove: winningMoves(rules, turn.from)[0] };
  });
  const turningPoint = turns.findLast(
    ({ mark, seat, player }) =>
      mark === 'threw-it-away' && (winner ? seat !== winner : player === 'human'),
  );
  return { turns, turningPoint };
}
