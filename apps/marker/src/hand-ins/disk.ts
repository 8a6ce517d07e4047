import { accessSync, constants, createReadStream, readdirSync, statSync } from 'node:fs';
import { basename, resolve, sep } from 'node:path';
import { decode } from '../common/decode.ts';
import { realPathOf } from '../common/paths.ts';
import type { Entry } from './entry.ts';

const PROBLEMS: Partial<Record<string, string>> = {
  ELOOP: 'is a link that loops',
  ENOENT: 'is a link that leads nowhere',
  EACCES: 'may not be read',
};

/** @param bytes Its path as bytes, since a name need not be UTF-8. */
function entryAt(name: string, bytes: Buffer, ancestors: string[]): Entry {
  const broken = (reason: string): Entry => ({ type: 'broken', name, reason, isHarmless: true });
  try {
    const stats = statSync(bytes, { bigint: true });
    const realPath = realPathOf(bytes);
    if (stats.isFile()) {
      const [size, isExecutable] = [Number(stats.size), (stats.mode & 0o100n) !== 0n];
      return {
        type: 'file',
        name,
        realPath,
        size,
        isExecutable,
        read: () => createReadStream(bytes),
      };
    }
    if (!stats.isDirectory()) return broken('is neither a file nor a folder');
    accessSync(bytes, constants.R_OK);
    const id = `${stats.dev}:${stats.ino}`;
    if (ancestors.includes(id)) return broken('is a link that loops');
    const childOf = (child: Buffer): Entry =>
      entryAt(decode(child), Buffer.concat([bytes, Buffer.from(sep), child]), [...ancestors, id]);
    return {
      type: 'folder',
      name,
      realPath,
      list: () => readdirSync(bytes, 'buffer').map(childOf),
    };
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    return broken(PROBLEMS[code] ?? `cannot be read (${code})`);
  }
}

export const onDisk = (path: string): Entry =>
  entryAt(basename(resolve(path)), Buffer.from(path), []);
