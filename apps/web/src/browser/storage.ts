import { GAMES, RecordError, openLink, type Match } from '@last-move/engine';

// localStorage, which a browser may block.

const PREFIX = 'last-move/';

export function readItem(key: string): string | null {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** Throws if the storage is blocked or full. */
export function writeItem(key: string, value: string): void {
  localStorage.setItem(PREFIX + key, value);
}

export function removeItem(key: string): void {
  if (readItem(key) !== null) localStorage.removeItem(PREFIX + key);
}

/** What follows `folder` in each key that starts with it. */
export function keysIn(folder: string): string[] {
  const start = PREFIX + folder;
  try {
    return Object.keys(localStorage).flatMap((key) =>
      key.startsWith(start) ? key.slice(start.length) : [],
    );
  } catch {
    return [];
  }
}

const unwritten = new Map<string, string>();

export function readSetting(name: string): string | null {
  return unwritten.get(name) ?? readItem(name);
}

/** A setting that cannot be stored lasts as long as the page. */
export function writeSetting(name: string, value: string): void {
  try {
    writeItem(name, value);
    unwritten.delete(name);
  } catch {
    unwritten.set(name, value);
  }
}

/** Work that is not a saved game yet. Earlier releases kept it in `sessionStorage`. */
export function readDraft(name: string): unknown {
  try {
    return JSON.parse(readSetting(name) ?? sessionStorage.getItem(PREFIX + name) ?? 'null');
  } catch {
    return null;
  }
}

/** A draft that has a game's `link`, with that game as its `match`. */
export function readDraftOfGame(
  name: string,
): { match: Match; [field: string]: unknown } | undefined {
  const draft = Object(readDraft(name)) as Record<string, unknown>;
  try {
    return { ...draft, match: openLink(String(draft.link), GAMES) };
  } catch (error) {
    if (error instanceof RecordError) return undefined;
    throw error;
  }
}

export function writeDraft(name: string, value: unknown): void {
  writeSetting(name, JSON.stringify(value));
}
