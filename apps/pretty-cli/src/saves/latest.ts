import { humanHasMoved, wasPlayed, winnerOf, type SavedGame } from '@last-move/engine';
import type { Store } from './store.ts';

/** Newest first, leaving out games that were opened and never played. */
export function playedGames(store: Store): SavedGame[] {
  return store.list().filter(({ record }) => wasPlayed(record));
}

/** Newest first. A game that was only set up is offered until another is begun. */
export function unfinishedGames(store: Store): SavedGame[] {
  return store
    .list()
    .filter(({ record }, index) => !winnerOf(record) && (index === 0 || humanHasMoved(record)));
}

export function latestPlayed(store: Store): SavedGame {
  const games = store.list();
  const latest = games.find(({ record }) => wasPlayed(record)) ?? games[0];
  if (!latest) throw new Error('No game has been saved yet. Play one, or name a file or a link.');
  return latest;
}
