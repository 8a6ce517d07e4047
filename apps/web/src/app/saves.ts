import {
  GAMES,
  RecordError,
  Saves,
  hasComputer,
  makeLink,
  openLink,
  randomId,
  type SavedGame,
  type Store,
} from '@last-move/engine';
import { createSignal } from './signal.ts';
import { keysIn, readItem, readSetting, removeItem, writeItem, writeSetting } from './storage.ts';

// One storage item for each game and each puzzle, so that two tabs never write the same list.

const GAME = 'game/';
const PUZZLE = 'puzzle/';

export interface UnreadableGame {
  key: string;
  problem: string;
}

export const isStorageFailing = createSignal(false);

/** An item is replayed again only when its text has changed. */
const parsed = new Map<string, { text: string; game: SavedGame | UnreadableGame }>();

function parse(key: string, text: string): SavedGame | UnreadableGame {
  try {
    const { savedAt, link } = JSON.parse(text) as Record<string, unknown>;
    return { key, savedAt: Number(savedAt) || 0, match: openLink(String(link), GAMES) };
  } catch (error) {
    return { key, problem: error instanceof RecordError ? error.message : 'The game is damaged.' };
  }
}

function read(key: string): SavedGame | UnreadableGame {
  const text = readItem(GAME + key) ?? '';
  const known = parsed.get(key);
  const game = known?.text === text ? known.game : parse(key, text);
  parsed.set(key, { text, game });
  return game;
}

/** Of those that the latest listing met. */
export let unreadableGames: UnreadableGame[] = [];

const store: Store = {
  list() {
    const games = keysIn(GAME).map(read);
    unreadableGames = games.filter((game) => 'problem' in game);
    return games.filter((game) => 'match' in game);
  },
  update(key, change) {
    const stored = read(key);
    const changed = change('match' in stored ? stored.match : undefined);
    if (!changed) return;
    const text = JSON.stringify({ savedAt: changed.savedAt, link: makeLink(changed.match) });
    if (readSetting('name') === null) settleIn();
    writeItem(GAME + key, text);
    parsed.set(key, { text, game: { key, ...changed } });
    askToBeKept();
  },
  remove: (key) => removeItem(GAME + key),
  newKey: randomId,
  solved: () => keysIn(PUZZLE),
  markSolved(id) {
    writeItem(PUZZLE + id, '');
    askToBeKept();
  },
};

export const saves = new Saves(store, () => isStorageFailing.set(true));

/** The name that the player goes by against the computer. Until one is set, their latest such game has it. */
export function ownName(): string {
  return (
    readSetting('name') ??
    saves.list().find(({ match }) => hasComputer(match.record.setup))?.match.record.setup
      .names[0] ??
    ''
  );
}

export function setOwnName(name: string): void {
  writeSetting('name', name);
}

/** Fixes the name before a game of someone else's can be taken for the source of it. */
function settleIn(): void {
  setOwnName(ownName());
}

let hasAsked = false;

/** Safari may otherwise clear the storage after a week. Over plain HTTP there is no way to ask. */
function askToBeKept(): void {
  if (!hasAsked) void navigator.storage?.persist?.().catch(() => {});
  hasAsked = true;
}
