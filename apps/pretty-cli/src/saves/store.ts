import { randomBytes } from 'node:crypto';
import { mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import {
  makeRecordFile,
  printable,
  sameMatch,
  type Match,
  type SavedGame,
  type Store,
} from '@last-move/engine';
import envPaths from 'env-paths';
import writeFileAtomic from 'write-file-atomic';
import { causeOf, readRecordFile } from './record-file.ts';

/** A folder with one record file for each game. It warns of trouble once, and never throws. */
export interface FolderStore extends Store {
  /** Whether the latest save reached the disk. */
  isSaving(): boolean;
}

const EXTENSION = '.json';

function gamesFolder(): string {
  return join(process.env.LAST_MOVE_HOME || envPaths('last-move', { suffix: '' }).data, 'games');
}

function newId({ game }: Match): string {
  const time = new Date().toISOString().replace(/\D/g, '');
  return `${time.slice(0, 8)}-${time.slice(8)}-${game.name}-${randomBytes(4).toString('hex')}`;
}

export function createStore(warn: (message: string) => void, folder = gamesFolder()): FolderStore {
  const pathOf = (id: string): string => join(folder, id + EXTENSION);
  const warned = new Set<string>();
  let isSaving = true;

  function warnOnce(topic: string, message: string): void {
    if (!warned.has(topic)) warn(message);
    warned.add(topic);
  }

  function warnOfFolder(error: unknown): void {
    warnOnce(
      folder,
      `Games cannot be kept in ${printable(folder)}. ${causeOf(error)} You can play on.`,
    );
  }

  function write(id: string, match: Match): void {
    try {
      mkdirSync(folder, { recursive: true });
      writeFileAtomic.sync(pathOf(id), makeRecordFile(match));
      isSaving = true;
    } catch (error) {
      isSaving = false;
      warnOfFolder(error);
    }
  }

  function read(id: string): SavedGame[] {
    try {
      return [{ id, match: readRecordFile(pathOf(id)), savedAt: statSync(pathOf(id)).mtimeMs }];
    } catch (error) {
      warnOnce(id, `${causeOf(error)} It is left untouched.`);
      return [];
    }
  }

  function fileNames(): string[] {
    try {
      return readdirSync(folder);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ENOENT') warnOfFolder(error);
      return [];
    }
  }

  return {
    isSaving: () => isSaving,
    list: () =>
      fileNames()
        .filter((name) => name.endsWith(EXTENSION))
        .flatMap((name) => read(name.slice(0, -EXTENSION.length)))
        .sort((a, b) => b.savedAt - a.savedAt || (a.id < b.id ? 1 : -1)),
    add(match) {
      const id = newId(match);
      write(id, match);
      return id;
    },
    replace(id, expected, match) {
      // Nobody waits for this lock: failing to get it only means going on in a file of one's own.
      const lock = join(folder, `${id}.lock`);
      try {
        mkdirSync(lock);
      } catch {
        return false;
      }
      const isUnchanged = read(id).some((saved) => sameMatch(saved.match, expected));
      if (isUnchanged) write(id, match);
      rmSync(lock, { recursive: true, force: true });
      return isUnchanged;
    },
  };
}
