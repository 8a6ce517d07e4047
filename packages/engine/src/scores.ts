import type { Score } from './chart/conversation.ts';
import { playerAt, winnerOf, type GameRecord } from './record.ts';

export const NO_SCORE: Score = { human: 0, computer: 0 };

/** An unfinished game adds nothing, which is all that undoing a win needs. */
export function scoreAfter(score: Score, record: GameRecord): Score {
  const winner = winnerOf(record);
  if (winner === null) return score;
  const side = playerAt(record, winner) === 'human' ? 'human' : 'computer';
  return { ...score, [side]: score[side] + 1 };
}
