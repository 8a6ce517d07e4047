import { existsSync, readFileSync } from 'node:fs';
import { dirname, extname, join, parse, relative, resolve, sep } from 'node:path';
import { UsageError } from '@last-move/terminal';
import { decode } from '../common/decode.ts';
import { unlessItFails } from '../common/errors.ts';
import { groupBy, groupsOf, ranked } from '../common/lists.ts';
import { isInside, realPathOf } from '../common/paths.ts';
import { asOnWindows, quotedIn } from '../languages/data-files.ts';
import { onDisk } from './disk.ts';
import { inNameOrder, isLitter, isZip, type Entry } from './entry.ts';
import { labeller, ownerOf, studentOnReceipt, type Identity, type Label } from './sites.ts';
import { openZip } from './zip.ts';

const MOST_ENTRIES = 200_000;
const NO_STUDENT = 'is hidden, or was left by the system';

export interface HandIn extends Identity {
  /** A folder here gives its contents, and not itself. */
  entries: Entry[];
  /** If the game's file was named: the folder that is copied, and the file's path within it. */
  main?: { folder: string; source: string };
}

export interface Skipped {
  name: string;
  reason: string;
}

export interface Class {
  handIns: HandIn[];
  skipped: Skipped[];
}

const isSource = ({ type, name }: Entry): boolean => type === 'file' && /\.(java|py)$/i.test(name);

function plainHandIn(entry: Entry): HandIn {
  const student = entry.type === 'file' ? parse(entry.name).name : entry.name;
  return { name: entry.name, student, studentId: '', entries: [entry] };
}

/** One student's latest files, under the names that the student gave them. */
async function joined(all: Label[], skipped: Skipped[] = []): Promise<HandIn> {
  const newest = all.reduce((a, b) => ((b.attempt ?? '') > (a.attempt ?? '') ? b : a));
  const { name, student, studentId, moodlePrefix, attempt } = newest;
  for (const { entry } of all.filter((label) => label.attempt !== attempt)) {
    skipped.push({ name: entry.name, reason: 'was replaced by a later attempt' });
  }
  const latest = all.filter((label) => label.attempt === attempt);
  const receipt = latest.find(({ file }) => attempt && !file);
  // An import needs `game.py` for `game-1.py`, but `level-1.py` and `level-2.py` are two files.
  const namesakes = groupBy(latest, ({ plainFile }) => plainFile);
  const nameOf = ({ entry, file, plainFile }: Label): string =>
    (namesakes.get(plainFile)?.length === 1 && plainFile) || file || entry.name;
  const entries = latest
    .filter((label) => label !== receipt)
    .map((label) => ({ ...label.entry, name: nameOf(label) }));
  const fromReceipt = receipt && (await studentOnReceipt(receipt.entry));
  return { name, student, studentId, moodlePrefix, entries, ...fromReceipt };
}

/** A download that was unpacked and zipped again has gained a folder round it. */
function unwrapped(entries: Entry[], isZipped: boolean, skipped: Skipped[]): Entry[] {
  const [only, another] = entries.filter((entry) => !isLitter(entry));
  if (only?.type !== 'folder' || another || labeller([only])(only)) return entries;
  const inside = only.list();
  const isProject = inside.some(
    (entry) => entry.name === 'src' || (entry.type === 'file' && !isZip(entry) && !isLitter(entry)),
  );
  if (!inside.some(labeller(inside)) && (!isZipped || isProject)) return entries;
  for (const { name } of entries.filter(isLitter)) skipped.push({ name, reason: NO_STUDENT });
  return inside;
}

const holdsMarks = (folder: string): boolean =>
  existsSync(join(folder, 'gradebook.json')) ||
  ['feedback', 'results'].every((name) => existsSync(join(folder, name)));

/** A command needs a folder to run in, so it can do nothing with a loose file. */
function reasonToSkip(entry: Entry, hasCommand: boolean, out?: string): string | undefined {
  if (entry.type === 'broken') return entry.reason;
  if (isLitter(entry) || entry.name.startsWith('.')) return NO_STUDENT;
  if (entry.type === 'folder') {
    if (entry.realPath === undefined) return undefined;
    const isOut = out !== undefined && entry.realPath === realPathOf(out);
    return isOut || holdsMarks(entry.realPath) ? "is the marker's own output" : undefined;
  }
  if (isZip(entry) || (isSource(entry) && !hasCommand)) return undefined;
  return `is not a folder or a zip${hasCommand ? '' : ', nor Java or Python'}`;
}

export async function readClass(path: string, hasCommand: boolean, out?: string): Promise<Class> {
  const source = onDisk(path);
  if (source.type === 'broken') throw new UsageError(`There is no folder or zip ${path}.`);
  const skipped: Skipped[] = [];
  const listed = source.type === 'folder' ? source : await openZip(path, source.name, MOST_ENTRIES);
  const entries = unwrapped(listed.list(), source.type === 'file', skipped).sort(inNameOrder);

  const labelOf = labeller(entries);
  const handIns: HandIn[] = [];
  const labels: Label[] = [];
  for (const entry of entries) {
    const label = isLitter(entry) ? undefined : labelOf(entry);
    const reason = reasonToSkip(entry, hasCommand, out);
    if (label) labels.push(label);
    else if (reason) skipped.push({ name: entry.name, reason });
    else handIns.push(plainHandIn(entry));
  }
  for (const own of groupsOf(labels, ownerOf)) handIns.push(await joined(own, skipped));
  if (handIns.length === 0) throw new UsageError(`${path} has no sub-folders or hand-ins to mark.`);
  return { handIns: handIns.sort(inNameOrder), skipped };
}

export async function readSubmission(path: string): Promise<HandIn> {
  if (!existsSync(path)) throw new UsageError(`There is no file or folder ${path}.`);
  const entry = onDisk(path);
  const label = labeller([entry])(entry);
  return label ? joined([label]) : plainHandIn(entry);
}

/** Its student may have run it from above its `src`, from here, or from beside its data. */
function projectOf(path: string, code: string): string {
  const folder = dirname(resolve(path));
  const aboveSources = /^(.+)[\\/]src([\\/]|$)/.exec(folder)?.[1];
  const here = isInside(folder, '.') && resolve('.');
  const tops = [folder, aboveSources, here, /["']\.\.[\\/"']/.test(code) && dirname(folder)];
  return (
    ranked(
      tops.flatMap((top) => top || []),
      (top) => [-top.length],
    )[0] ?? folder
  );
}

/** A student's own program, with the sources and packages beside it, and the data that they name. */
export async function readProgram(path: string): Promise<HandIn> {
  const [file, folder] = [onDisk(path), onDisk(dirname(path))];
  if (!isSource(file) || folder.type !== 'folder') return readSubmission(path);
  const isCode = ({ type, name }: Entry): boolean =>
    type === 'folder'
      ? existsSync(join(dirname(path), name, '__init__.py'))
      : extname(name) === extname(path);
  const code = folder
    .list()
    .filter(isCode)
    .map(({ name }) => unlessItFails(() => decode(readFileSync(join(dirname(path), name)))))
    .join();
  const quoted = new Set(quotedIn(code).flatMap((name) => asOnWindows(name).split('/')));
  const project = projectOf(path, code);
  const way = relative(project, path).split(sep);
  // The folder may be the Desktop, so the rest of it is left alone.
  function neededOf(entry: Entry, [next, ...deeper]: string[]): Entry {
    if (entry.type !== 'folder') return entry;
    const needed = entry.list().flatMap((one) => {
      if (one.name === next) return neededOf(one, deeper);
      const isNamed = quoted.has(one.name.toLowerCase()) && !isZip(one);
      return isNamed || (deeper.length === 0 && isCode(one)) ? one : [];
    });
    return { ...entry, list: () => needed };
  }
  const main = { folder: relative('.', project), source: way.join('/') };
  return { ...plainHandIn(file), entries: [neededOf(onDisk(project), way)], main };
}
