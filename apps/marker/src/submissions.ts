import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { UsageError } from '@last-move/terminal';
import { BRIEF_LEVELS, type BriefLevel } from './cases/case.ts';
import { hasPassed, mark, type Marking, type Marks } from './mark.ts';
import { endEverything } from './processes.ts';
import type { Program } from './program.ts';
import { CannotStart, describeEnding, run } from './run.ts';

const BUILD_SECONDS = 120;

/** What kept a submission from being run at all. */
export interface Obstacle {
  kind: 'build' | 'start';
  message: string;
  output: string;
}

export interface Submission extends Marks {
  name: string;
  program: Program;
  obstacle?: Obstacle;
}

export type Levels = Record<BriefLevel, { passed: number; total: number }>;

export function levelsOf({ results }: Marks): Levels {
  const entries = BRIEF_LEVELS.map((level) => {
    const own = results.filter((result) => result.case.level === level);
    return [level, { passed: own.filter(hasPassed).length, total: own.length }];
  });
  return Object.fromEntries(entries) as Levels;
}

export function hasFullMarks({ results }: Marks): boolean {
  return results.every(hasPassed);
}

export function subFolders(folder: string): string[] {
  const isFolder = (path: string): boolean =>
    statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
  if (!isFolder(folder)) throw new UsageError(`There is no folder ${folder}.`);
  const names = readdirSync(folder).filter(
    (name) => !name.startsWith('.') && isFolder(join(folder, name)),
  );
  if (names.length === 0) throw new UsageError(`${folder} has no sub-folders to mark.`);
  return names.sort(new Intl.Collator('en', { numeric: true }).compare);
}

async function build(command: string, folder: string): Promise<Obstacle | undefined> {
  const { ending, stdout, stderr } = await run({
    command: [command],
    shell: true,
    folder,
    seconds: BUILD_SECONDS,
    feed: ({ stdin }) => stdin.end(),
  });
  if (ending === 0) return undefined;
  return {
    kind: 'build',
    message: `The build failed (${describeEnding(ending)}).`,
    output: stderr || stdout,
  };
}

export async function markSubmission(
  name: string,
  program: Program,
  buildCommand: string | undefined,
  marking: Marking,
): Promise<Submission> {
  const unmarked = (obstacle: Obstacle): Submission => {
    const results = marking.cases.map((scored) => ({ case: scored }));
    return { name, program, obstacle, results, failures: [], notes: [] };
  };
  try {
    const obstacle =
      buildCommand === undefined ? undefined : await build(buildCommand, program.folder);
    return obstacle ? unmarked(obstacle) : { name, program, ...(await mark(program, marking)) };
  } catch (error) {
    if (!(error instanceof CannotStart)) throw error;
    return unmarked({ kind: 'start', message: error.message, output: '' });
  } finally {
    endEverything();
  }
}
