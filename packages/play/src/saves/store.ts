import type { Match } from '@last-move/engine';

export interface DatedGame {
  match: Match;
  /** Milliseconds since 1970. */
  savedAt: number;
}

export interface SavedGame extends DatedGame {
  key: string;
}

/** A save that is damaged, or from a newer release, or that the system will not open. */
export interface UnreadableGame {
  key: string;
  problem: string;
}

export type Stored = SavedGame | UnreadableGame;

/** Where a front end keeps games and solved puzzles. Other tabs or terminals may be using it too. */
export interface Store {
  list(): Stored[];
  read(key: string): Stored | undefined;
  /** Reads and rewrites one key in a single step, unless `change` returns nothing. Throws if it cannot write. */
  update(key: string, change: (stored: Stored | undefined) => DatedGame | undefined): void;
  remove(key: string): void;
  /** The ids of the puzzles that have been solved. */
  solved(): string[];
  markSolved(id: string): void;
}

export function newestFirst(a: SavedGame, b: SavedGame): number {
  return b.savedAt - a.savedAt || (a.key < b.key ? 1 : -1);
}

export function gamesIn(store: Store): SavedGame[] {
  return store
    .list()
    .filter((game) => 'match' in game)
    .sort(newestFirst);
}
