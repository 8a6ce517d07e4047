import { hasComputer, playerAt } from '@last-move/engine';
import type { Mood } from '../../art/Chieftain.tsx';
import type { BoardProps } from '../drawing.ts';

export function moodOf({ match: { winner, record }, play }: BoardProps): Mood {
  // When two captives play, he dines either way.
  if (winner)
    return hasComputer(record.setup) && playerAt(record.setup, winner) === 'human'
      ? 'sulking'
      : 'gloating';
  if (play?.shown.isPausing) return 'thinking';
  return play?.shown.lines[0]?.fact.type === 'refused' ? 'cross' : 'watchful';
}
