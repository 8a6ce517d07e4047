import type { GameActor } from '../chart/conversation.ts';
import type { GameRecord } from '../record.ts';

export interface SavedGame<R extends GameRecord = GameRecord> {
  id: string;
  record: R;
  /** Milliseconds since 1970. */
  savedAt: number;
}

/** A game that exists already: one of the player's own, or a visitor's, which has no id. */
export interface OpenedGame<R extends GameRecord = GameRecord> {
  id?: string;
  record: R;
}

/** Where a front end keeps games. */
export interface Shelf {
  /** Returns the new game's id. */
  add(record: GameRecord): string;
  /** Refuses, with false, unless the id still holds the `expected` record. */
  replace(id: string, expected: GameRecord, record: GameRecord): boolean;
}

export function sameRecord(a: GameRecord, b: GameRecord): boolean {
  const fields = ({ game, seed, helped, moves, setup }: GameRecord): string =>
    JSON.stringify([
      game,
      seed,
      helped,
      moves,
      Object.entries(setup).sort(([x], [y]) => (x < y ? -1 : 1)),
    ]);
  return fields(a) === fields(b);
}

/**
 * Saves each change under the game's one id, so that win, undo, win is one game. If another
 * terminal or tab has changed that game meanwhile, this one goes on under a new id and both survive.
 * @returns A way to read the present id.
 */
export function autosave(
  actor: GameActor,
  shelf: Shelf,
  opened: OpenedGame,
): () => string | undefined {
  let last = opened;
  actor.on('*', ({ type, origin, record }) => {
    if (record === last.record) return;
    const id = type === 'started' && origin === 'rematch' ? undefined : last.id;
    const isReplaced = id !== undefined && shelf.replace(id, last.record, record);
    last = { id: isReplaced ? id : shelf.add(record), record };
  });
  return () => last.id;
}
