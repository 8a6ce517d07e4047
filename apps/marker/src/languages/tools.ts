import { CannotStart, describeEnding, run, type Place, type Run } from '../running/run.ts';
import type { Recipe } from './source.ts';

// A tool that is missing is the teacher's to install. It must never become a student's zero.

const PROBE_SECONDS = 60;

export interface Tools {
  builder: string;
  runner: string;
}

async function tried(place: Place, ...command: string[]): Promise<Run | undefined> {
  try {
    return await run({ ...place, command, seconds: PROBE_SECONDS });
  } catch (error) {
    if (error instanceof CannotStart) return undefined;
    throw error;
  }
}

const missing = (what: string, { wrap }: Place): Error =>
  new Error(
    `${what}${wrap.length > 0 ? ' inside --wrap' : ''}. Install it, and put it on the PATH.`,
  );

async function findJava(place: Place): Promise<Tools> {
  const runs = await Promise.all(['javac', 'java'].map((tool) => tried(place, tool, '-version')));
  if (runs.every((each) => each?.ending === 0)) return { builder: 'javac', runner: 'java' };
  throw missing('There is Java to mark, but no JDK (javac and java) starts', place);
}

async function findPython(place: Place): Promise<Tools> {
  for (const name of ['python3', 'python', 'py']) {
    // The interpreter itself starts sooner than a version manager's stand-in for it.
    const found = await tried(
      place,
      name,
      '-I',
      '-X',
      'utf8',
      '-c',
      'import sys; print(sys.executable)',
    );
    const path = found?.stdout.trim() ?? '';
    if (found?.ending === 0 && path) return { builder: path, runner: path };
  }
  throw missing('There is Python to mark, but no Python 3 starts', place);
}

export type ToolFinder = (language: Recipe['language']) => Promise<Tools>;

/** Looks for each language's tools once, when they are first needed. */
export function toolFinder(place: Place): ToolFinder {
  const found: Partial<Record<Recipe['language'], Promise<Tools>>> = {};
  return (language) => (found[language] ??= (language === 'java' ? findJava : findPython)(place));
}

export async function checkWrap(place: Place): Promise<void> {
  if (place.wrap.length === 0) return;
  const { ending, stderr } = await run({
    ...place,
    command: ['exit 0'],
    shell: true,
    seconds: PROBE_SECONDS,
  });
  if (ending === 0) return;
  const cause = stderr.trim().split('\n')[0] ?? '';
  throw new Error(`--wrap cannot run a command (${describeEnding(ending)}). ${cause}`);
}
