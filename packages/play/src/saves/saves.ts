import { humanHasMoved, type Match, type Turn } from '@last-move/engine';
import { holdingFailedWrites, type ForgivingStore, type OnFailure } from './failed-writes.ts';
import { areIdentical, closestCopy, haveSameOrigin, turnsToTakeBack } from './merge.ts';
import {
  gamesIn,
  type DatedGame,
  type SavedGame,
  type Store,
  type UnreadableGame,
} from './store.ts';
import { addGame, mergeInto, replaceGame } from './writing.ts';

/** A game that is open in a front end. */
export interface OpenedGame {
  match: Match;
  /** What it is saved under, if it is the player's own. */
  key?: string;
  /** It is not saved, and the player has the same game with different moves. */
  hasConflict?: boolean;
  /** The moves of the saved copy that the link or file lacked. */
  takenBack?: Turn[];
}

/** A player's saved games and solved puzzles. */
export class Saves {
  readonly #store: ForgivingStore;

  /** @param store Code that must know whether each write succeeded can use this directly. */
  constructor(
    readonly store: Store,
    onFailure: OnFailure,
  ) {
    this.#store = holdingFailedWrites(store, onFailure);
  }

  /** Newest first. */
  list(): SavedGame[] {
    return gamesIn(this.#store);
  }

  at(key: string | undefined): SavedGame | undefined {
    const stored = key === undefined ? key : this.#store.read(key);
    return stored && 'match' in stored ? stored : undefined;
  }

  /** Leaves out games that were undone to their start. */
  played(): SavedGame[] {
    return this.list().filter(({ match }) => humanHasMoved(match));
  }

  unreadable(): UnreadableGame[] {
    return this.#store.list().filter((game) => 'problem' in game);
  }

  solved(): Set<string> {
    return new Set(this.#store.solved());
  }

  markSolved(id: string): void {
    this.#store.markSolved(id);
  }

  isAllWritten(): boolean {
    return this.#store.failedWrites.size === 0;
  }

  /** The player's own copy of a game as it now stands, if they have one. This changes no save. */
  find(match: Match, key?: string): OpenedGame {
    const own = this.list().filter((game) => haveSameOrigin(game.match, match));
    const copy = own.find((game) => game.key === key) ?? closestCopy(match, own);
    if (copy) return copy;
    const [takenBack] = own
      .map((game) => turnsToTakeBack(game.match, match))
      .sort((a, b) => a.length - b.length);
    return { match, hasConflict: own.length > 0, takenBack };
  }

  /** Opens a link or a file. That can add moves to a saved game, but never adds a game. */
  open(match: Match): OpenedGame {
    const found = this.find(match);
    if (found.key === undefined) return found;
    const merged = mergeInto(this.#store, found.key, { match, savedAt: Date.now() });
    return merged ? { ...merged, takenBack: turnsToTakeBack(merged.match, match) } : { match };
  }

  /** Saves a game that the player has changed from how it was `before`, and returns its key. */
  save(match: Match, before: Partial<OpenedGame> = {}): string {
    const key = this.#write({ match, savedAt: Date.now() }, before);
    this.#retryFailedWrites();
    return key;
  }

  /**
   * Saves the computer's move, but only if the key still holds the game `before` it. The move comes
   * on a timer, and must not bring back what another tab has since undone or deleted.
   */
  saveReply(match: Match, key: string, before: Match): string {
    if (replaceGame(this.#store, key, before, { match, savedAt: Date.now() }))
      this.#removeDuplicate(key, match);
    this.#retryFailedWrites();
    return key;
  }

  /** Returns a function that undoes the deletion. */
  remove(game: SavedGame): () => void {
    this.#store.remove(game.key);
    const otherGames = new Set(this.list().map(({ key }) => key));
    return () => void addGame(this.#store, game, this.list(), otherGames);
  }

  #write(game: DatedGame, before: Partial<OpenedGame>): string {
    const store = this.#store;
    const key =
      before.key !== undefined && replaceGame(store, before.key, before.match, game)
        ? before.key
        : addGame(store, game, this.list()).key;
    this.#removeDuplicate(key, game.match);
    return key;
  }

  #retryFailedWrites(): void {
    for (const failed of Array.from(this.#store.failedWrites.values())) {
      this.#store.failedWrites.delete(failed.key);
      this.#write(failed, { key: failed.key, match: failed.replaces });
    }
  }

  /** Two copies that conflicted can be undone and then finished alike. That result counts once. */
  #removeDuplicate(key: string, match: Match): void {
    if (!match.winner || this.#store.failedWrites.has(key)) return;
    const duplicate = this.list().find(
      (game) => game.key !== key && areIdentical(game.match, match),
    );
    if (duplicate) this.#store.remove(duplicate.key);
  }
}
