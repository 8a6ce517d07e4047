import { countOf } from '@last-move/engine/text';
import type { Backup } from './backup.ts';
import { areInConflict } from './merge.ts';
import { gamesIn, type SavedGame, type Store } from './store.ts';
import { addGame } from './writing.ts';

export interface Restored {
  games: number;
  puzzles: number;
  /** Games that were saved already. Each has been merged with its copy from the backup. */
  merged: number;
  /** Of the games that were added, those that were saved already, but with different moves. */
  conflicts: number;
  /** The write that failed, if one did. Nothing after it was tried. */
  failure?: unknown;
}

/** Merges a backup into a store, and counts only what was really written. */
export function restoreBackup(store: Store, backup: Backup): Restored {
  const restored: Restored = { games: 0, puzzles: 0, merged: 0, conflicts: 0 };
  const savedById = new Map<string | undefined, SavedGame[]>();
  for (const game of gamesIn(store)) {
    const { id } = game.match.record;
    if (!savedById.get(id)?.push(game)) savedById.set(id, [game]);
  }
  // Two games in one backup are two games, however alike. The longer one chooses its copy first.
  const longestFirst = backup.games.toSorted((a, b) => b.match.turns.length - a.match.turns.length);
  const usedKeys = new Set<string>();
  const solved = new Set(store.solved());
  try {
    for (const game of longestFirst) {
      const saved = savedById.get(game.match.record.id) ?? [];
      const { key, isNew } = addGame(store, game, saved, usedKeys);
      if (isNew && saved.some(({ match }) => areInConflict(match, game.match)))
        restored.conflicts++;
      usedKeys.add(key);
      restored[isNew ? 'games' : 'merged']++;
    }
    for (const id of new Set(backup.puzzles.filter((each) => !solved.has(each)))) {
      store.markSolved(id);
      restored.puzzles++;
    }
    return restored;
  } catch (failure) {
    return { ...restored, failure };
  }
}

export function describeRestored({ games, puzzles, merged, conflicts, failure }: Restored): string {
  const andPuzzles = puzzles > 0 ? ` and ${countOf(puzzles, 'solved puzzle')}` : '';
  const already = `${puzzles > 0 ? countOf(merged, 'game') : merged} ${merged === 1 ? 'was' : 'were'} here already`;
  const both = ` ${countOf(conflicts, 'game')} had different moves here and in the backup, so both versions were kept.`;
  const done = `Restored ${countOf(games, 'game')}${andPuzzles}${merged > 0 ? `; ${already}` : ''}.${conflicts > 0 ? both : ''}`;
  return failure ? `The backup could not be saved in full. ${done}` : done;
}
