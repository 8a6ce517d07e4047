import { humanHasMoved, type SavedGame } from '@last-move/engine';
import type { FolderStore } from './store.ts';

/** Newest first, leaving out games that were opened and never played. */
export function playedGames(store: FolderStore): SavedGame[] {
  return store.list().filter(({ match }) => humanHasMoved(match) || match.winner);
}

/** Newest first. A game that was only set up is offered until another is begun. */
export function unfinishedGames(store: FolderStore): SavedGame[] {
  return store
    .list()
    .filter(({ match }, index) => !match.winner && (index === 0 || humanHasMoved(match)));
}

export function latestPlayed(store: FolderStore): SavedGame {
  const latest = playedGames(store)[0] ?? store.list()[0];
  if (!latest) throw new Error('No game has been saved yet. Play one, or name a file or a link.');
  return latest;
}
