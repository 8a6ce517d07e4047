import type { Score } from '../chart/conversation.ts';
import { playerAt, winnerOf, type GameRecord } from '../record.ts';
import type { SavedGame } from './autosave.ts';

export const NO_SCORE: Score = { human: 0, computer: 0 };

/** An unfinished game adds nothing, which is all that undoing a win needs. */
export function scoreAfter(score: Score, record: GameRecord): Score {
  const winner = winnerOf(record);
  if (winner === null) return score;
  const side = playerAt(record, winner) === 'human' ? 'human' : 'computer';
  return { ...score, [side]: score[side] + 1 };
}

/** Where Nim's running score picks up: every saved game of it but the one being played. */
export function nimScoreBefore(saved: readonly SavedGame[], currentId: string | undefined): Score {
  return saved
    .filter(({ id, record }) => record.game === 'nim' && id !== currentId)
    .reduce((score, { record }) => scoreAfter(score, record), NO_SCORE);
}
