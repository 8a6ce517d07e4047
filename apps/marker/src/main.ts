import { existsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { countOf, printable, printableJson } from '@last-move/engine/text';
import { EXIT_USAGE, UsageError, version } from '@last-move/terminal';
import { fullDiskMessage } from './common/errors.ts';
import { removeAbandonedScratch } from './common/scratch.ts';
import { HELP, USAGE } from './flags.ts';
import {
  readClass,
  readProgram,
  readSubmission,
  type Class,
  type Skipped,
} from './hand-ins/class.ts';
import { exportHandOut } from './hand-out/export.ts';
import { gradeOf } from './marking/grade.ts';
import type { Graded } from './marking/marks.ts';
import { readOptions, type Options } from './options.ts';
import { classReport, shortClassReport, skippedLines } from './reports/class.ts';
import { csvReport } from './reports/csv.ts';
import { gradescopeReport } from './reports/gradescope.ts';
import { junitReport } from './reports/junit.ts';
import { textReport } from './reports/text.ts';
import { Keeper } from './results/keeper.ts';
import { SavedResults } from './results/saved-results.ts';
import { NoSandbox, chooseSandbox } from './sandbox/choose.ts';
import { markAll } from './session.ts';

const tell = (news: string): void => console.error(printable(news));

function report(all: Graded[], skipped: Skipped[], options: Options): string {
  const only = options.each === undefined ? all[0] : undefined;
  const grading = options.wantsGrade ? options : undefined;
  const submissions = all.map(({ cases, fingerprint, moodlePrefix, ...reported }) => reported);
  if (options.json) return printableJson(only ? submissions[0] : { submissions, skipped });
  if (options.csv) return csvReport(all, options);
  if (options.junit) return junitReport(all);
  if (options.gradescope && only) return gradescopeReport(only, options);
  if (only) return `${textReport(only, grading)}\n`;
  return `${options.out ? shortClassReport(all, options) : classReport(all, grading)}\n`;
}

/** There are none if a command is marked by itself. */
async function findHandIns({ each, submission, program, command, out }: Options): Promise<Class> {
  if (each !== undefined) return readClass(each, command.length > 0, out);
  if (program) return { handIns: [await readProgram(program)], skipped: [] };
  return {
    handIns: submission === undefined ? [] : [await readSubmission(submission)],
    skipped: [],
  };
}

async function obey(options: Options): Promise<number> {
  if (options.help || options.version) {
    console.log(options.help ? HELP : version);
    return 0;
  }
  const { cases, command, each, submission, program, out, worksheet, export: handout } = options;
  const hasWork = command.length > 0 || (each ?? submission ?? program) !== undefined;
  if (handout !== undefined) {
    exportHandOut(options, handout);
    tell(`Wrote a hand-out with ${cases.length} cases to ${handout}. Start with assignment.txt.`);
    if (!hasWork) return 0;
  }
  if (!hasWork) throw new UsageError('Name the file or the command to mark, or use --each.');

  const { handIns, skipped } = await findHandIns(options);
  if (worksheet !== undefined && !handIns.some(({ moodlePrefix }) => moodlePrefix))
    throw new Error('--worksheet needs hand-ins that are named as Moodle names them.');
  removeAbandonedScratch();
  const sandbox = handIns.length > 0 ? await chooseSandbox(options, tell) : undefined;
  const keeper = (out ?? worksheet) === undefined ? undefined : new Keeper(handIns, options, tell);
  const saved = keeper && out ? new SavedResults(keeper, options) : undefined;
  skippedLines(skipped).forEach(tell);

  const all = await markAll(handIns, options, sandbox, saved);
  if (all.every(({ problem }) => problem?.kind === 'start')) {
    const [name = ''] = command;
    const hint =
      /^\w+$/.test(name) && existsSync(name) ? ` If you mean that path, write ./${name}` : '';
    throw new Error(`${all[0]?.problem?.message}${hint}`);
  }
  const graded =
    keeper?.finish(all, skipped) ??
    all.map((marked) => ({ ...marked, grade: gradeOf(marked, options) }));
  process.stdout.write(report(graded, skipped, options));
  const [count, reused] = [countOf(all.length, 'hand-in'), `${saved?.reused} unchanged`];
  if (out) tell(`Wrote marks for ${count} to ${out} (${reused}). Start with summary.txt.`);
  return all.every(({ passed }) => passed) ? 0 : 1;
}

/** Resolves to the exit status. */
export async function main(args: string[]): Promise<number> {
  try {
    return await obey(readOptions(args, tell));
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    tell(`days-marker: ${fullDiskMessage(error, tmpdir()) || error.message}`);
    if (error instanceof NoSandbox) console.error(error.advice);
    if (error instanceof UsageError) console.error(USAGE);
    return EXIT_USAGE;
  }
}
