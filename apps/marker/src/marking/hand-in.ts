import { cp } from 'node:fs/promises';
import { basename, join, relative, sep } from 'node:path';
import { listOf, quote } from '@last-move/engine/text';
import { digest } from '../common/digest.ts';
import { BadHandIn } from '../common/errors.ts';
import { ranked } from '../common/lists.ts';
import { inScratch } from '../common/scratch.ts';
import type { HandIn } from '../hand-ins/class.ts';
import { copyHandIn, workingFolder, type Copy } from '../hand-ins/copy.ts';
import { respell } from '../languages/data-files.ts';
import type { OwnCommand } from '../languages/own-command.ts';
import { commandPlan, isTheBriefs, programsIn, worthTrying } from '../languages/plan.ts';
import type { Program } from '../languages/source.ts';
import type { ToolFinder } from '../languages/tools.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import { isUngraded, noGrade, totalOf, type Marks, type Problem } from './marks.ts';
import { notesOnSpelling } from './notes.ts';
import { markProgram, type Session } from './program.ts';

// Takes one hand-in from its files to its marks.

const MOST_FILES_NAMED = 5;
const OTHER_ARCHIVE = /\.(7z|rar|tar|t?gz|xz|jar)$/i;

export interface HandInSession extends Session {
  sandbox: Sandbox;
  findTool: ToolFinder;
  ownCommand?: OwnCommand;
  /** Gives the marks that were saved for this hand-in, if it had this fingerprint then. */
  recall?: (fingerprint: string) => Marks | undefined;
}

const unmarked = (session: Session, problem: Problem): Marks =>
  noGrade(session.cases, commandPlan(session).ran, problem);

function noProgram({ files, leftOut }: Copy, session: Session): Marks {
  const names = files.slice(0, MOST_FILES_NAMED).map((path) => quote(basename(path)));
  if (files.length > names.length) names.push(`${files.length - names.length} more`);
  const isPacked = files.some((path) => OTHER_ARCHIVE.test(path));
  const advice = isPacked ? ' The marker unpacks only zips.' : '';
  const message = `There is no Java source with a main method, and no Python source. The hand-in holds ${listOf(names, 'and') || 'no files'}.${advice}`;
  return unmarked(session, { kind: 'no-program', message, output: leftOut.join('\n') });
}

/** Names cannot tell a game from its draft or its test script, but marks can. */
function bestOf(tried: Marks[]): Marks | undefined {
  const [likeliest] = tried;
  if (tried.at(-1)?.passed) return tried.at(-1);
  const [best] = ranked(tried, (marks) => [
    // A program that never ran may be the best of all, unless it is only a scrap beside the game.
    isUngraded(marks) && (marks === likeliest || marks.problem?.kind === 'machine'),
    totalOf(marks.logic),
    isUngraded(marks),
    totalOf(marks.levels),
  ]);
  if (!best || !likeliest?.checkByHand || totalOf(best.logic) === best.cases.length) return best;
  const reason = `The marker cannot tell what ${likeliest.ran?.source} does, and it may be the better program.`;
  return { ...best, checkByHand: best.checkByHand ?? { part: 'logic', reason } };
}

/** A program that has the brief's name and builds is the one that is graded. */
function chosenOf(tried: Map<Program, Marks>): Marks | undefined {
  const named = [...tried].flatMap(([program, marks]) => (isTheBriefs(program) ? marks : []));
  const best = bestOf([...tried.values()]);
  const chosen = bestOf(named.filter(({ problem }) => problem?.kind !== 'build')) ?? best;
  const [briefs] = named;
  if (!chosen || !best || !briefs || named.includes(best)) return chosen;
  const remark =
    chosen === best
      ? `${briefs.ran?.source} does not build, so ${best.ran?.source} was graded.`
      : `${chosen.ran?.source} was graded, since it has the brief's name, but ${best.ran?.source} would do better.`;
  return isUngraded(best) ? chosen : { ...chosen, remark };
}

async function markFoundProgram(
  { main }: HandIn,
  copy: Copy,
  session: HandInSession,
): Promise<Marks> {
  const { files, leftOut } = copy;
  const programs = programsIn(copy.folder, files, main?.source);
  const tools = await Promise.all(programs.map(({ language }) => session.findTool(language)));
  const fingerprint = digest([copy.fingerprint, main, tools]);
  const saved = session.recall?.(fingerprint);
  if (saved) return saved;

  const tried = new Map<Program, Marks>();
  for (const program of worthTrying(programs)) {
    const { source, language, shown, shownIn, usesConsole, data, prepare } = program;
    const tool = await session.findTool(language);
    const passedOver = programs.map((other) => other.source).filter((path) => path !== source);
    const ran = {
      command: shown,
      source,
      passedOver,
      leftOut,
      folder: main ? join(main.folder, shownIn) : '.',
    };
    // Each is built in a copy of its own.
    const marks = await inScratch(async (folder) => {
      await cp(copy.folder, folder, { recursive: true });
      respell(data, folder);
      const [runJob, seed] = [session.sandbox(tool.needs), copy.fingerprint];
      return markProgram(
        { ...prepare(folder, tool), folder, runJob, tool, ran, seed, usesConsole },
        session,
      );
    });
    tried.set(program, { ...marks, notes: [...marks.notes, ...notesOnSpelling(data)] });
    if (marks.passed) break;
  }
  return { ...(chosenOf(tried) ?? noProgram(copy, session)), fingerprint };
}

async function markByCommand(own: OwnCommand, copy: Copy, session: HandInSession): Promise<Marks> {
  const { folder } = copy;
  const fingerprint = digest([copy.fingerprint, own.fingerprint]);
  const subfolder = relative(folder, workingFolder(folder)).replaceAll(sep, '/');
  const runJob = session.sandbox(own.needs);
  const plan = {
    ...commandPlan(session),
    command: own.command,
    folder,
    subfolder,
    runJob,
    seed: copy.fingerprint,
  };
  return session.recall?.(fingerprint) ?? { ...(await markProgram(plan, session)), fingerprint };
}

export function markHandIn(handIn: HandIn, session: HandInSession): Promise<Marks> {
  const { ownCommand } = session;
  return inScratch(async (folder) => {
    try {
      const copy = await copyHandIn(handIn, folder, { keepsToolFolders: !!ownCommand });
      return await (ownCommand
        ? markByCommand(ownCommand, copy, session)
        : markFoundProgram(handIn, copy, session));
    } catch (error) {
      if (!(error instanceof BadHandIn)) throw error;
      return unmarked(session, { kind: 'archive', message: error.message, output: '' });
    }
  });
}
