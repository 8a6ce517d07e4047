import { createHash } from 'node:crypto';
import { createReadStream, mkdirSync, readdirSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { quote } from '@last-move/engine/text';
import { digest } from '../common/digest.ts';
import { BadHandIn, isMachineError } from '../common/errors.ts';
import { isInside } from '../common/paths.ts';
import { inScratch } from '../common/scratch.ts';
import type { HandIn } from './class.ts';
import { inNameOrder, isLitter, isZip, type Entry, type FileEntry } from './entry.ts';
import { openZip } from './zip.ts';

/** For one hand-in, with all its zips unpacked. */
const LIMITS = { megabytes: 100, entries: 5000, folders: 32, zips: 4 };
/** In one zip, counting the tools' files that are not copied. */
const MOST_LISTED = 20_000;

/** Tools fill these with thousands of files, and none is the student's own work. */
const TOOL_FOLDER = /^(\.?venv|site-packages|node_modules|__pycache__|\.(metadata|gradle|idea))$/;
/** In bytes, on every common file system. */
const LONGEST_NAME = 255;

export interface Copy {
  folder: string;
  /** Each file's path within the copy, with forward slashes. */
  files: string[];
  /** Changes whenever a name or a byte does. */
  fingerprint: string;
  leftOut: string[];
}

const overLimit = (what: string): BadHandIn =>
  new BadHandIn(`The hand-in is over the limit of ${what}.`);

/** A zip can hold a name that is too long for a disk. Its end says what kind of file it is. */
function fittingName(name: string): string {
  if (Buffer.byteLength(name) <= LONGEST_NAME) return name;
  return `${digest(name).slice(0, 8)}-${Array.from(name).slice(-50).join('')}`;
}

/** Copies a hand-in to a new folder. Each zip becomes a folder of the same name. */
export async function copyHandIn(
  { entries, main }: Pick<HandIn, 'entries' | 'main'>,
  folder: string,
  { keepsToolFolders = false } = {},
): Promise<Copy> {
  const [files, leftOut]: [string[], string[]] = [[], []];
  const hash = createHash('sha256');
  let entryCount = 0;
  // A zip's contents count, so the zip itself must not count again. Zips have a limit of their own.
  const bytesLeft = { files: LIMITS.megabytes * 1e6, zips: LIMITS.zips * LIMITS.megabytes * 1e6 };

  // A link to a classmate's file, or to the teacher's, must not carry that file into the sandbox.
  const roots = entries.flatMap(({ realPath }) => realPath ?? []);
  const leadsOut = ({ realPath }: Entry): boolean =>
    main === undefined && realPath !== undefined && !roots.some((root) => isInside(realPath, root));

  async function write(entry: FileEntry, target: string): Promise<void> {
    const { size, isExecutable, read } = entry;
    if ((bytesLeft[isZip(entry) ? 'zips' : 'files'] -= size) < 0)
      throw overLimit(`${LIMITS.megabytes} MB, unpacked`);
    await writeFile(target, read(), { mode: isExecutable ? 0o755 : 0o644 });
    for await (const chunk of createReadStream(target)) hash.update(chunk as Buffer);
  }

  async function unzip(entry: FileEntry, path: string[], zips: number): Promise<void> {
    if (zips >= LIMITS.zips) throw overLimit(`${LIMITS.zips} zips, one inside another`);
    await inScratch(async (scratch) => {
      await write(entry, join(scratch, 'zip'));
      const zip = await openZip(join(scratch, 'zip'), entry.name, MOST_LISTED);
      await copyAll(zip.list(), path, zips + 1).finally(zip.close);
    });
  }

  async function copyAll(children: Entry[], parent: string[], zips: number): Promise<void> {
    if (parent.length > LIMITS.folders)
      throw overLimit(`${LIMITS.folders} folders, one inside another`);
    entryCount += children.length;
    if (entryCount > LIMITS.entries) throw overLimit(`${LIMITS.entries} files and folders`);
    mkdirSync(join(folder, ...parent), { recursive: true });
    for (const entry of children.toSorted(inNameOrder)) {
      if (isLitter(entry) || (!keepsToolFolders && TOOL_FOLDER.test(entry.name))) continue;
      const path = [...parent, fittingName(entry.name)];
      hash.update(JSON.stringify(path));
      if (entry.type === 'broken') {
        const problem = `${JSON.stringify(entry.name.slice(-100))} ${entry.reason}.`;
        if (!entry.isHarmless) throw new BadHandIn(problem);
        leftOut.push(problem);
      } else if (leadsOut(entry))
        leftOut.push(`${quote(entry.name)} is a link that leads out of the hand-in.`);
      else if (entry.type === 'folder') await copyAll(entry.list(), path, zips);
      else if (isZip(entry)) await unzip(entry, path, zips);
      else {
        await write(entry, join(folder, ...path));
        files.push(path.join('/'));
      }
    }
  }

  try {
    const top = entries.flatMap((entry) => (entry.type === 'folder' ? entry.list() : entry));
    await copyAll(top, [], 0);
  } catch (error) {
    const { code, path = '' } = error as NodeJS.ErrnoException;
    if (code === undefined || isMachineError(error)) throw error;
    throw new BadHandIn(`${quote(String(path).slice(-40))} cannot be copied (${code}).`);
  }
  return { folder, files, fingerprint: hash.digest('hex'), leftOut };
}

/** Where a command is to run: inside the zip, and the folder, that a student wrapped it all in. */
export function workingFolder(folder: string, isInZip = false): string {
  const [only, another] = readdirSync(folder, { withFileTypes: true });
  if (!only?.isDirectory() || another) return folder;
  const wasZip = /\.zip$/i.test(only.name);
  const isWrapping = wasZip || (isInZip && only.name !== 'src');
  return isWrapping ? workingFolder(join(folder, only.name), true) : folder;
}
