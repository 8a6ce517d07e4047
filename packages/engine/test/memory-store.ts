import type { SavedGame, Store } from '../src/index.ts';

export function memoryStore(): Store {
  const games = new Map<string, SavedGame>();
  return {
    list: () => [...games.values()],
    add(match) {
      const id = `${games.size}`;
      games.set(id, { id, match, savedAt: 0 });
      return id;
    },
    replace: (id, _, match) => Boolean(games.set(id, { id, match, savedAt: 0 })),
  };
}
