import { groupsOf, ranked } from '../common/lists.ts';
import type { JobRunner } from '../sandbox/sandbox.ts';
import { javaPrograms } from './java.ts';
import { pythonPrograms } from './python.ts';
import { isBackup, originalOf, type Program, type Recipe } from './source.ts';
import type { Tool } from './tools.ts';

// How to build and run a hand-in: by the teacher's command, or as a program that was found in it.

const MOST_PROGRAMS_TRIED = 4;

/** What was run, as a person would run it again. */
export interface Ran {
  command: string[];
  /** The file in which the program was found, and others that looked like one. */
  source: string | null;
  passedOver: string[];
  leftOut: string[];
  folder: string;
  build?: string;
}

export interface Plan extends Recipe, Pick<Program, 'usesConsole'> {
  folder: string;
  runJob: JobRunner;
  /** The Java or Python that the marker chose, unless the teacher gave a command. */
  tool?: Tool;
  ran: Ran;
  /** Chooses the games that are in no hand-out. */
  seed: string;
}

export function commandPlan(
  given: Pick<Ran, 'command' | 'build'>,
): Recipe & Pick<Plan, 'ran' | 'seed'> {
  const { command, build } = given;
  const ran = { command, source: null, passedOver: [], leftOut: [], folder: '.', build };
  return {
    command,
    ran,
    seed: command.join(),
    build: build ? { command: [build], shell: true } : undefined,
  };
}

export const isTheBriefs = ({ hasBriefsName, source }: Program): boolean =>
  hasBriefsName && !isBackup(source);

/** The programs that may be the game, the likeliest first. `main` is the game, if that is known. */
export function programsIn(folder: string, files: string[], main?: string): Program[] {
  const all = [...javaPrograms(folder, files), ...pythonPrograms(folder, files)];
  if (main !== undefined) return all.filter(({ source }) => source === main);
  const likely = all.filter(({ isLikely }) => isLikely);
  return likely.length > 0 ? ranked(likely, (program) => [isTheBriefs(program)]) : all.slice(0, 1);
}

/** Not a backup, nor a file that a later download has replaced. */
export function worthTrying(programs: Program[]): Program[] {
  const current = programs.filter(({ source }, index) => index === 0 || !isBackup(source));
  const files = groupsOf(current, ({ source }) => originalOf(source));
  return files.map(([latest]) => latest).slice(0, MOST_PROGRAMS_TRIED);
}
