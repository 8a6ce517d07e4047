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
import { makeRecordFile } from '@last-move/engine';
import { printable } from '@last-move/engine/text';
import { Saves, type SavedGame, type Store, type UnreadableGame } from '@last-move/play';
import envPaths from 'env-paths';
import stubbornFs from 'stubborn-fs';
import { whileLocked } from './lock.ts';
import { causeOf, readRecordFile } from './record-file.ts';

const EXTENSION = '.json';

/** On Windows, a virus scanner can hold a file for a moment, and a rename then fails with EPERM. */
function renamePatiently(from: string, to: string): void {
  stubbornFs.retry.renameSync({ timeout: 1000 })(from, to);
}

function homeFolder(): string {
  return process.env.LAST_MOVE_HOME || envPaths('last-move', { suffix: '' }).data;
}

/** A record file for each game, and an empty file for each solved puzzle. Each trouble is told once. */
export function openSaves(warn: (message: string) => void, home = homeFolder()): Saves {
  const [folder, puzzles] = [join(home, 'games'), join(home, 'puzzles')];
  const lock = join(folder, 'saving.lock');
  const pathOf = (key: string): string => join(folder, key + EXTENSION);
  const warned = new Set<string>();

  function warnOnce(topic: string, message: string): void {
    if (!warned.has(topic)) warn(message);
    warned.add(topic);
  }

  function warnOfFolder(path: string, error: unknown): void {
    const things = path === puzzles ? 'Solved puzzles' : 'Games';
    warnOnce(
      path,
      `${things} cannot be kept in ${printable(path)}. ${causeOf(error)} You can still play.`,
    );
  }

  function load(key: string): SavedGame | UnreadableGame | undefined {
    const path = pathOf(key);
    try {
      return { key, match: readRecordFile(path), savedAt: statSync(path).mtimeMs };
    } catch (error) {
      if (!existsSync(path)) return undefined;
      warnOnce(key, `${causeOf(error)} The file has not been changed.`);
      return { key, problem: causeOf(error) };
    }
  }

  /** A folder that has not been made yet is empty. */
  function namesIn(path: string): string[] | UnreadableGame {
    try {
      return readdirSync(path);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ENOENT') return [];
      warnOfFolder(path, error);
      return { key: path, problem: `Cannot open ${printable(path)}. ${causeOf(error)}` };
    }
  }

  const store: Store = {
    list() {
      const names = namesIn(folder);
      if ('problem' in names) return [names];
      return names
        .filter((name) => name.endsWith(EXTENSION))
        .flatMap((name) => load(name.slice(0, -EXTENSION.length)) ?? []);
    },
    read: load,
    update(key, change) {
      mkdirSync(folder, { recursive: true });
      whileLocked(lock, () => {
        const changed = change(load(key));
        if (!changed) return;
        // The lock is a folder. If this process is killed, the next save removes both it and the draft.
        const draft = join(lock, `${process.pid}`);
        writeFileSync(draft, makeRecordFile(changed.match), { flush: true });
        utimesSync(draft, new Date(), new Date(changed.savedAt));
        renamePatiently(draft, pathOf(key));
      });
    },
    remove: (key) => rmSync(pathOf(key), { force: true }),
    solved() {
      const names = namesIn(puzzles);
      return 'problem' in names ? [] : names;
    },
    markSolved(id) {
      mkdirSync(puzzles, { recursive: true });
      writeFileSync(join(puzzles, id), '');
    },
  };
  return new Saves(store, (error, what) =>
    warnOfFolder(what === 'puzzle' ? puzzles : folder, error),
  );
}

/** A sentence for each save, or folder of saves, that cannot be read. */
export function problemsIn(saves: Saves): string[] {
  const problems = saves.unreadable().map(({ problem }) => problem);
  openSaves((problem) => problems.push(problem)).solved();
  return problems;
}
