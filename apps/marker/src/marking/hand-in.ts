import { cp } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { listOf, quote } from '@last-move/engine/text';
import { BadHandIn, UnopenedHandIn } from '../common/errors.ts';
import { ranked } from '../common/lists.ts';
import type { HandIn } from '../hand-ins/class.ts';
import { copyHandIn, workingFolder, type Copy } from '../hand-ins/copy.ts';
import { isZip } from '../hand-ins/entry.ts';
import { inScratch } from '../hand-ins/scratch.ts';
import { commandPlan, programsIn, worthTrying } from '../languages/plan.ts';
import { isUngraded, noMarks, totalOf, type Marks, type Problem } from './marks.ts';
import { markProgram, type Session } from './program.ts';

// Takes one hand-in from its files to its marks.

const MOST_FILES_NAMED = 5;
const OTHER_ARCHIVE = /\.(7z|rar|tar|t?gz|xz|jar)$/i;

const unmarked = (session: Session, problem: Problem, isGraded: boolean): Marks =>
  noMarks(session.cases, commandPlan(session).ran, problem, isGraded);

function noProgram({ files, leftOut }: Copy, session: Session): Marks {
  const names = files.slice(0, MOST_FILES_NAMED).map((path) => quote(basename(path)));
  if (files.length > names.length) names.push(`${files.length - names.length} more`);
  const isPacked = files.some((path) => OTHER_ARCHIVE.test(path));
  const advice = isPacked ? ' The marker unpacks only zips.' : '';
  const message = `There is no Java source with a main method, and no Python source. The hand-in holds ${listOf(names, 'and') || 'no files'}.${advice}`;
  return unmarked(session, { kind: 'no-program', message, output: leftOut.join('\n') }, !isPacked);
}

/** Names cannot tell a game from its draft or its test script, but marks can. */
function bestOf(tried: Marks[]): Marks | undefined {
  // A program that could not be marked may be the best of all.
  const [best] = ranked(tried, (marks) => [
    isUngraded(marks),
    totalOf(marks.logic),
    totalOf(marks.levels),
  ]);
  const [likeliest] = tried;
  if (!best || !likeliest?.checkByHand || totalOf(best.logic) === best.cases.length) return best;
  const reason = `The marker cannot tell what ${likeliest.ran?.source} does, and it may be the better program.`;
  return { ...best, checkByHand: best.checkByHand ?? { part: 'logic', reason } };
}

async function markFoundProgram(
  { entries, main }: HandIn,
  session: Session,
  scratch: string,
): Promise<Marks> {
  const original = join(scratch, 'hand-in');
  const copy = await copyHandIn(entries, original);
  const { files, leftOut } = copy;
  const programs = programsIn(original, files, main);
  const tools = await Promise.all(programs.map(({ language }) => session.findTools(language)));
  const fingerprint = JSON.stringify([copy.fingerprint, main, tools]);
  const saved = session.recall?.(fingerprint);
  if (saved) return saved;

  const tried: Marks[] = [];
  for (const { source, language, shown, usesConsole, prepare } of worthTrying(programs)) {
    // Each gets a fresh copy, since a program may change its folder.
    const folder = join(scratch, `${tried.length}`);
    await cp(original, folder, { recursive: true });
    const passedOver = programs.map((other) => other.source).filter((path) => path !== source);
    const ran = { command: shown, source, passedOver, leftOut, folder: dirname(main ?? '') };
    const plan = { ...prepare(folder, await session.findTools(language)), ran, usesConsole };
    const marks = await markProgram(plan, session);
    if (marks.passed) return { ...marks, fingerprint };
    tried.push(marks);
  }
  return { ...(bestOf(tried) ?? noProgram(copy, session)), fingerprint };
}

/** A build or a zip needs a copy to work in. Otherwise the student's own folder will do. */
async function markByCommand({ entries }: HandIn, session: Session): Promise<Marks> {
  const [only, another] = entries;
  const { path, list } = only?.type === 'folder' && !another ? only : {};
  const hasZip = list?.().some(isZip);
  const inPlace = hasZip || session.build !== undefined ? undefined : path;
  const markIn = (folder: string): Promise<Marks> =>
    markProgram(commandPlan(session, resolve(folder), path), session);
  if (inPlace !== undefined && !session.recall) return markIn(inPlace);

  async function markCopy(scratch: string): Promise<Marks> {
    try {
      const { fingerprint } = await copyHandIn(entries, scratch, { keepsToolFolders: true });
      const marks =
        session.recall?.(fingerprint) ?? (await markIn(inPlace ?? workingFolder(scratch)));
      return { ...marks, fingerprint };
    } catch (error) {
      if (path === undefined || !(error instanceof BadHandIn)) throw error;
      // What cannot be copied may still run where it is, unless the program is inside the zip.
      const marks = await markIn(path);
      if (hasZip && totalOf(marks.logic) === 0) throw error;
      return marks;
    }
  }
  return inScratch(markCopy, inPlace === undefined ? path : undefined);
}

export async function markHandIn(handIn: HandIn, session: Session): Promise<Marks> {
  try {
    if (session.command.length > 0) return await markByCommand(handIn, session);
    return await inScratch((scratch) => markFoundProgram(handIn, session, scratch));
  } catch (error) {
    if (!(error instanceof BadHandIn)) throw error;
    const isGraded = !(error instanceof UnopenedHandIn);
    return unmarked(session, { kind: 'archive', message: error.message, output: '' }, isGraded);
  }
}
