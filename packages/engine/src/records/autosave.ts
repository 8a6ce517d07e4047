import type { Fact } from '../chart/vocabulary.ts';
import type { Match } from '../rules/match.ts';
import { makeLink } from './link.ts';

export interface SavedGame {
  id: string;
  match: Match;
  /** Milliseconds since 1970. */
  savedAt: number;
}

/** A game that exists already: one of the player's own, or a visitor's, which has no id. */
export interface OpenedGame {
  id?: string;
  match: Match;
}

/** Where a front end keeps games. */
export interface Store {
  /** Newest first. */
  list(): SavedGame[];
  /** Returns the new game's id. */
  add(match: Match): string;
  /** Refuses, with false, unless the id still holds the `expected` game. */
  replace(id: string, expected: Match, match: Match): boolean;
}

export function sameMatch(a: Match, b: Match): boolean {
  return makeLink(a) === makeLink(b);
}

/**
 * Saves each change under the game's one id, so that win, undo, win is one game. If another
 * terminal or tab has changed that game meanwhile, this one goes on under a new id and both survive.
 */
export function autosave(
  store: Store,
  opened: OpenedGame,
): { hear(fact: Fact): void; savedId: () => string | undefined } {
  let last = opened;
  function hear(fact: Fact): void {
    const { match } = fact;
    if (match.record === last.match.record) return;
    const id = fact.type === 'started' && fact.origin === 'rematch' ? undefined : last.id;
    const isReplaced = id !== undefined && store.replace(id, last.match, match);
    last = { id: isReplaced ? id : store.add(match), match };
  }
  return { hear, savedId: () => last.id };
}
