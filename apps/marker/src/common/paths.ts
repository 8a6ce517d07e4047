import { existsSync, mkdirSync, realpathSync } from 'node:fs';
import { isAbsolute, relative, sep } from 'node:path';
import { unlessItFails } from './errors.ts';

/** A folder counts as being inside itself. */
export function isInside(path: string, folder: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

/** Gives the first folder that it had to make. Windows refuses to make a drive, such as `E:\`. */
export const makeFolder = (path: string): string | undefined =>
  existsSync(path) ? undefined : mkdirSync(path, { recursive: true });

/** Where a path leads once its links are followed, or nothing if it leads nowhere. */
export const realPathOf = (path: string | Buffer): string | undefined =>
  unlessItFails(() => realpathSync.native(path));
