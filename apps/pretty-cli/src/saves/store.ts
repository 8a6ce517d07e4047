import { randomBytes } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { Saves, makeRecordFile, printable, type SavedGame, type Store } from '@last-move/engine';
import envPaths from 'env-paths';
import writeFileAtomic from 'write-file-atomic';
import { whileLocked } from './lock.ts';
import { causeOf, readRecordFile } from './record-file.ts';

const EXTENSION = '.json';

function homeFolder(): string {
  return process.env.LAST_MOVE_HOME || envPaths('last-move', { suffix: '' }).data;
}

/** A record file for each game, and an empty file for each solved puzzle. Each trouble is told once. */
export function openSaves(warn: (message: string) => void, home = homeFolder()): Saves {
  const [folder, puzzles] = [join(home, 'games'), join(home, 'puzzles')];
  const pathOf = (key: string): string => join(folder, key + EXTENSION);
  const warned = new Set<string>();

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

  function read(key: string): SavedGame | undefined {
    const path = pathOf(key);
    try {
      return { key, match: readRecordFile(path), savedAt: statSync(path).mtimeMs };
    } catch (error) {
      if (existsSync(path)) warnOnce(key, `${causeOf(error)} It is left untouched.`);
      return undefined;
    }
  }

  function namesIn(path: string): string[] {
    try {
      return readdirSync(path);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ENOENT') warnOfFolder(error);
      return [];
    }
  }

  const store: Store = {
    list: () =>
      namesIn(folder).flatMap(
        (name) => (name.endsWith(EXTENSION) && read(name.slice(0, -EXTENSION.length))) || [],
      ),
    update(key, change) {
      mkdirSync(folder, { recursive: true });
      whileLocked(join(folder, `${key}.lock`), () => {
        const changed = change(read(key)?.match);
        if (!changed) return;
        writeFileAtomic.sync(pathOf(key), makeRecordFile(changed.match));
        utimesSync(pathOf(key), new Date(), new Date(changed.savedAt));
      });
    },
    remove: (key) => rmSync(pathOf(key), { force: true }),
    newKey({ game }) {
      const time = new Date().toISOString().replace(/\D/g, '');
      return `${time.slice(0, 8)}-${time.slice(8)}-${game.name}-${randomBytes(4).toString('hex')}`;
    },
    solved: () => namesIn(puzzles),
    markSolved(id) {
      mkdirSync(puzzles, { recursive: true });
      writeFileSync(join(puzzles, id), '');
    },
  };
  return new Saves(store, warnOfFolder);
}
