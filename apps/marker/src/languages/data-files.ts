import { cpSync } from 'node:fs';
import { join, posix } from 'node:path';
import { unlessItFails } from '../common/errors.ts';
import { ranked, sum } from '../common/lists.ts';
import { isInside } from '../common/paths.ts';

// Finds the data files that a program names, and so the folder in which its student ran it.
// Check.java follows the same rules.

const MOST_FOLDERS = 50;

/** A file as the hand-in has it, and as the program spells it. Both are from the start folder. */
type Respelling = { file: string; spelling: string };

export interface DataFiles {
  /** It is missing if the program names no file of the hand-in. */
  start?: string;
  respellings: Respelling[];
}

/** Whatever stands between two quotes. */
export const quotedIn = (code: string): string[] =>
  code.replaceAll('\\\\', '\\').match(/(?<=["'])[^"'\n]{1,200}(?=["'])/g) ?? [];

/** Windows takes two paths for the same if these are. */
export const asOnWindows = (path: string): string =>
  posix.normalize(path.replaceAll('\\', '/').toLowerCase()).replace(/^\/|\/$/g, '');

/** The nearest first. */
export const foldersAbove = (path: string): string[] =>
  path === '.' ? [] : [posix.dirname(path), ...foldersAbove(posix.dirname(path))];

export function dataFilesOf(source: string, code: string, files: string[]): DataFiles {
  // A program may well print its project's name, which is also its folder's.
  const ownFolders = asOnWindows(source)
    .replace(/(^|\/)src\/.*/, '')
    .split('/');
  const quoted = quotedIn(code).filter((name) => !ownFolders.includes(name.toLowerCase()));
  const names = new Set(quoted.map(asOnWindows).filter((name) => /\w/.test(name)));
  const parts = new Set([...names].flatMap((name) => name.split('/')));
  const data = files.filter(
    (file) =>
      !/\.(java|class|py)$/i.test(file) &&
      asOnWindows(file)
        .split('/')
        .some((part) => parts.has(part)),
  );
  /** A path may be joined from several names, such as "data" and "months.txt". */
  function namesUsed(path: string): number {
    if (names.has(path)) return 1;
    const inFolder = path.includes('/') ? namesUsed(posix.dirname(path)) : 0;
    return inFolder && inFolder + Number(names.has(posix.basename(path)));
  }
  const namesUsedFrom = (folder: string, file: string): number =>
    namesUsed(asOnWindows(posix.relative(folder, file)));
  const scoreOf = (folder: string): number => sum(data.map((file) => namesUsedFrom(folder, file)));

  const above = foldersAbove(source);
  const folders = [...new Set([...above, ...data.flatMap(foldersAbove)])].slice(0, MOST_FOLDERS);
  const [start] = ranked(folders.filter(scoreOf), (one) => [above.includes(one), scoreOf(one)]);
  if (start === undefined) return { respellings: [] };

  const spellingsOf = (path: string): string[] =>
    quoted
      .filter((name) => asOnWindows(name) === asOnWindows(path))
      .map((name) => posix.join('.', name));
  const respellings = data
    .filter((path) => namesUsedFrom(start, path))
    .flatMap((path) => {
      const file = posix.relative(start, path);
      const joined = file.split('/').map((part) => spellingsOf(part)[0] ?? part);
      const spellings = new Set([...spellingsOf(file), posix.join(...joined)]);
      return [...spellings].flatMap((spelling) => (spelling === file ? [] : { file, spelling }));
    });
  return { start, respellings };
}

/** Gives each file the name by which Windows would have found it, too. */
export function respell({ start = '.', respellings }: DataFiles, folder: string): void {
  for (const { file, spelling } of respellings) {
    const [from, to] = [join(folder, start, file), join(folder, start, spelling)];
    if (isInside(to, folder)) unlessItFails(() => cpSync(from, to, { force: false }));
  }
}
