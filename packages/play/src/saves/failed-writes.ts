import type { Match } from '@last-move/engine';
import type { SavedGame, Store } from './store.ts';

interface FailedWrite extends SavedGame {
  /** What the store held under that key at the time. */
  replaces: Match | undefined;
}

export interface ForgivingStore extends Store {
  /** By key. Delete one before trying it again. */
  failedWrites: Map<string, FailedWrite>;
}

export type OnFailure = (error: unknown, what: 'game' | 'puzzle') => void;

/** Wraps a store so that a failed write is reported and held in memory, and play can go on. */
export function holdingFailedWrites(store: Store, onFailure: OnFailure): ForgivingStore {
  const failedWrites = new Map<string, FailedWrite>();
  const solved = new Set<string>();
  const read: Store['read'] = (key) => failedWrites.get(key) ?? store.read(key);

  const hold: Store['update'] = (key, change) => {
    const current = read(key);
    const changed = change(current);
    const replaces = current && 'match' in current ? current.match : undefined;
    if (changed) failedWrites.set(key, { replaces, ...failedWrites.get(key), key, ...changed });
  };

  return {
    failedWrites,
    read,
    list: () => [
      ...store.list().filter(({ key }) => !failedWrites.has(key)),
      ...failedWrites.values(),
    ],
    update(key, change) {
      if (failedWrites.has(key)) return hold(key, change);
      try {
        store.update(key, change);
      } catch (error) {
        hold(key, change);
        onFailure(error, 'game');
      }
    },
    remove(key) {
      store.remove(key);
      failedWrites.delete(key);
    },
    solved: () => [...store.solved(), ...solved],
    markSolved(id) {
      try {
        store.markSolved(id);
      } catch (error) {
        solved.add(id);
        onFailure(error, 'puzzle');
      }
    },
  };
}
