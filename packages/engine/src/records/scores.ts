import type { Score } from '../chart/conversation.ts';
import { playerAt, winnerOf, type GameRecord } from '../record.ts';
import type { OpenedGame, SavedGame } from './autosave.ts';

export const NO_SCORE: Score = { human: 0, computer: 0 };

/** An unfinished game adds nothing, which is all that undoing a win needs. */
export function scoreAfter(score: Score, record: GameRecord): Score {
  const winner = winnerOf(record);
  if (winner === null) return score;
  const side = playerAt(record, winner) === 'human' ? 'human' : 'computer';
  return { ...score, [side]: score[side] + 1 };
}

/** Where Nim's running score picks up: the same player's saved games, but for the one in hand. */
export function nimScoreBefore(saved: readonly SavedGame[], current: OpenedGame): Score {
  const playerOf = ({ record }: OpenedGame): string => record.setup.names[0] ?? '';
  return saved
    .filter(({ id, record }) => record.game === 'nim' && id !== current.id)
    .filter((game) => playerOf(game) === playerOf(current))
    .reduce((score, { record }) => scoreAfter(score, record), NO_SCORE);
}
