import type { Match } from '../rules/game.ts';
import { allows } from '../rules/help.ts';
import { replay } from '../rules/match.ts';
import type { Move, Turn } from '../rules/rules.ts';
import { moverWins, winningMoves } from './solver.ts';

export type MoveQuality = 'kept-the-win' | 'threw-it-away' | 'already-lost';

export interface ReviewedTurn extends Turn {
  /** Its place in the record's moves. */
  index: number;
  quality: MoveQuality;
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
    if (!moverWins(rules, turn.from)) return { ...turn, index, quality: 'already-lost' };
    if (!moverWins(rules, turn.to)) return { ...turn, index, quality: 'kept-the-win' };
    return {
      ...turn,
      index,
      quality: 'threw-it-away',
      betterMove: winningMoves(rules, turn.from)[0],
    };
  });
  const turningPoint = turns.findLast(
    ({ quality, seat, player }) =>
      quality === 'threw-it-away' && (winner ? seat !== winner : player === 'human'),
  );
  return { turns, turningPoint };
}

/** The game just after a move, or after the better move if there was one. */
export function afterBestMove({ game, record }: Match, turn: ReviewedTurn): Match {
  const moves = [...record.moves.slice(0, turn.index), turn.betterMove ?? turn.move];
  return replay(game, { ...record, moves });
}

/** Whether the player may have another try at this move. */
export function canRetry({ record }: Match, turn: Turn | undefined): boolean {
  return turn?.player === 'human' && allows(record.setup, 'undo');
}
