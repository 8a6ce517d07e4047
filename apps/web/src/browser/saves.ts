import { GAMES, RecordError, makeLink, nameAgainstComputer, openLink } from '@last-move/engine';
import { Saves, type Store, type Stored } from '@last-move/play';
import { createAtom } from '@xstate/store';
import { askQuietlyToKeep } from './persistence.ts';
import { keysIn, readItem, readSetting, removeItem, writeItem, writeSetting } from './storage.ts';

// One storage item for each game and each puzzle, so that two tabs never write the same list.

const GAME = 'game/';
const PUZZLE = 'puzzle/';

export const isStorageFailing = createAtom(false);

/** An item is replayed again only when its text has changed. */
const parsed = new Map<string, { text: string; game: Stored }>();

function parse(key: string, text: string): Stored {
  try {
    const { savedAt, link } = JSON.parse(text) as Record<string, unknown>;
    return { key, savedAt: Number(savedAt) || 0, match: openLink(String(link), GAMES) };
  } catch (error) {
    return { key, problem: error instanceof RecordError ? error.message : 'The game is damaged.' };
  }
}

function read(key: string): Stored | undefined {
  const text = readItem(GAME + key);
  if (text === null) return undefined;
  const known = parsed.get(key);
  const game = known?.text === text ? known.game : parse(key, text);
  parsed.set(key, { text, game });
  return game;
}

const store: Store = {
  list: () => keysIn(GAME).flatMap((key) => read(key) ?? []),
  read,
  update(key, change) {
    const changed = change(read(key));
    if (!changed) return;
    const text = JSON.stringify({ savedAt: changed.savedAt, link: makeLink(changed.match) });
    // Fixes the name now, or a game that someone else has shared could be taken for its source.
    if (readSetting('name') === null) setOwnName(ownName());
    writeItem(GAME + key, text);
    parsed.set(key, { text, game: { ...changed, key } });
    askQuietlyToKeep();
  },
  remove: (key) => removeItem(GAME + key),
  solved: () => keysIn(PUZZLE),
  markSolved(id) {
    writeItem(PUZZLE + id, '');
    askQuietlyToKeep();
  },
};

export const saves = new Saves(store, () => isStorageFailing.set(true));

/** The name that the player goes by against the computer. Until one is set, their latest such game has it. */
export function ownName(): string {
  return readSetting('name') ?? nameAgainstComputer(saves.list());
}

export function setOwnName(name: string): void {
  writeSetting('name', name);
}
