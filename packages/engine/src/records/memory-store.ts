import { randomId } from '../rules/chance.ts';
import type { SavedGame, Store } from './saves.ts';

/** For games that are to leave no trace. */
export function memoryStore(): Store {
  const games = new Map<string, SavedGame>();
  const solved = new Set<string>();
  return {
    list: () => [...games.values()],
    update(key, change) {
      const changed = change(games.get(key)?.match);
      if (changed) games.set(key, { key, ...changed });
    },
    remove: (key) => void games.delete(key),
    newKey: randomId,
    solved: () => [...solved],
    markSolved: (id) => void solved.add(id),
  };
}
