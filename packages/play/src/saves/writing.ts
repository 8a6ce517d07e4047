import { makeLink, nameInLink, roll, type Match } from '@last-move/engine';
import { areIdentical, closestCopy, markedHelped, mergeGames } from './merge.ts';
import type { DatedGame, SavedGame, Store } from './store.ts';

// Each write first checks what the key holds, since another tab or terminal may have changed it.
// A save that cannot be read is never overwritten.

export interface Merged {
  key: string;
  match: Match;
  isNew: boolean;
}

/** Merges a game into the one under a key, if any. Returns nothing if a different game is there. */
export function mergeInto(
  store: Store,
  key: string,
  { match, savedAt }: DatedGame,
): Merged | undefined {
  let result: Merged | undefined;
  store.update(key, (stored) => {
    if (stored && 'problem' in stored) return undefined;
    const merged = stored ? mergeGames(stored.match, match) : match;
    result = merged && { key, match: merged, isNew: !stored };
    return merged && merged !== stored?.match ? { match: merged, savedAt } : undefined;
  });
  return result;
}

/**
 * Merges a game into its closest copy among `saved`, or else stores it under a new key. The new key
 * is made from the game itself, so two processes that add it at once end up with one copy.
 * @param otherGames The keys of games that are known to be different ones, however alike they look.
 */
export function addGame(
  store: Store,
  game: DatedGame,
  saved: readonly SavedGame[],
  otherGames: ReadonlySet<string> = new Set(),
): Merged {
  const { record } = game.match;
  const copy = closestCopy(
    game.match,
    saved.filter(({ key }) => !otherGames.has(key)),
  );
  let merged = copy && mergeInto(store, copy.key, game);
  for (let counter = 0; !merged; counter++) {
    const hash = roll({ seed: 0, purpose: makeLink(game.match), counter });
    const key = `${nameInLink(record.game)}-${record.id ?? 0}-${hash.toString(36)}`;
    if (!otherGames.has(key)) merged = mergeInto(store, key, game);
  }
  return merged;
}

/** Writes to a key, and returns true, only if it still holds what is `expected`: those moves, or nothing. */
export function replaceGame(
  store: Store,
  key: string,
  expected: Match | undefined,
  { match, savedAt }: DatedGame,
): boolean {
  let isAsExpected = false;
  store.update(key, (stored) => {
    if (stored && 'problem' in stored) return undefined;
    isAsExpected = stored && expected ? areIdentical(stored.match, expected) : !stored && !expected;
    const helped = stored?.match.record.helped ?? false;
    return isAsExpected ? { match: markedHelped(match, helped), savedAt } : undefined;
  });
  return isAsExpected;
}
