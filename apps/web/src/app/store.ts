import {
  RecordError,
  makeLink,
  GAMES,
  openRecord,
  type Match,
  type SavedGame,
  type Store,
} from '@last-move/engine';
import { itemKeys, readItem, writeItem } from './storage.ts';

// One storage item for each game, so that two tabs never write the same list.

const FOLDER = 'game/';

export interface UnreadableGame {
  id: string;
  problem: string;
}

function read(id: string): SavedGame | UnreadableGame {
  try {
    const { savedAt, link } = JSON.parse(readItem(FOLDER + id) ?? '') as Record<string, unknown>;
    return { id, savedAt: Number(savedAt) || 0, match: openRecord(String(link), GAMES) };
  } catch (error) {
    return { id, problem: error instanceof RecordError ? error.message : 'The game is damaged.' };
  }
}

function write(id: string, match: Match): void {
  writeItem(FOLDER + id, JSON.stringify({ savedAt: Date.now(), link: makeLink(match) }));
}

function readAll(): (SavedGame | UnreadableGame)[] {
  return itemKeys().flatMap((key) =>
    key.startsWith(FOLDER) ? read(key.slice(FOLDER.length)) : [],
  );
}

/** Newest first. */
function savedGames(): SavedGame[] {
  return readAll()
    .filter((game) => 'match' in game)
    .sort((a, b) => b.savedAt - a.savedAt);
}

export function unreadableGames(): UnreadableGame[] {
  return readAll().filter((game) => 'problem' in game);
}

export const store: Store = {
  list: savedGames,
  add(match) {
    // `crypto.randomUUID` is missing on a plain-HTTP school server.
    const id = crypto.getRandomValues(new Uint32Array(2)).join('-');
    write(id, match);
    return id;
  },
  replace(id, expected, match) {
    // Comparing the text spares each move a replay of the saved game.
    const isUnchanged = readItem(FOLDER + id)?.includes(`"${makeLink(expected)}"`) ?? false;
    if (isUnchanged) write(id, match);
    return isUnchanged;
  },
};
