import { CannotStart, describeEnding, run, type Launch } from '../running/run.ts';

// A tool that is missing or broken is the teacher's to put right, so marking stops there.

const PROBE_SECONDS = 60;

export type Language = 'Java' | 'Python';

export interface Tools {
  runner: string;
  /** Java's release, such as 17, or the 11 of Python 3.11. */
  version: number;
}

/** @param python The interpreter that the teacher's command names, if it names one. */
export type ToolFinder = (language: Language, python?: string) => Promise<Tools>;

type Place = Pick<Launch, 'folder' | 'wrap'>;

/** What a command prints, or nothing if it fails. */
async function outputOf(place: Place, command: string[]): Promise<string> {
  try {
    const { ending, stdout, stderr } = await run({ ...place, command, seconds: PROBE_SECONDS });
    return ending === 0 ? `${stdout}\n${stderr}` : '';
  } catch (error) {
    if (error instanceof CannotStart) return '';
    throw error;
  }
}

function missing(what: string, { wrap }: Place): Error {
  const where = wrap.length > 0 ? ' inside --wrap' : '';
  return new Error(`${what}${where}. Install it, and put it on the PATH.`);
}

async function findJava(place: Place): Promise<Tools> {
  const outputs = await Promise.all(
    ['javac', 'java'].map((tool) => outputOf(place, [tool, '-version'])),
  );
  // Java 8 calls itself 1.8.
  const [version, runtime] = outputs.map((text) =>
    Number(/(?:^javac |version ")(?:1\.)?(\d+)/m.exec(text)?.[1]),
  );
  if (!version || !runtime)
    throw missing('There is Java to mark, but no JDK (javac and java) starts', place);
  if (runtime >= version) return { runner: 'java', version };
  throw new Error(
    `java (version ${runtime}) is older than javac (version ${version}), so it cannot run what javac builds. Put the bin folder of one JDK first on the PATH.`,
  );
}

async function findPython(place: Place, named = 'python3'): Promise<Tools> {
  // The interpreter itself starts sooner than a version manager's stand-in for it.
  const args = ['-I', '-X', 'utf8', '-c', 'import sys; print(sys.version_info[1], sys.executable)'];
  for (const name of new Set([named, 'python3', 'python', 'py'])) {
    const [, version, runner] = /^(\d+) (.+)/.exec(await outputOf(place, [name, ...args])) ?? [];
    if (runner) return { runner, version: Number(version) };
  }
  throw missing('There is Python to mark, but no Python 3 starts', place);
}

/** Finds the tools of each language once, when they are first needed. */
export function toolFinder(place: Place): ToolFinder {
  const found: Record<string, Promise<Tools>> = {};
  return (language, python) =>
    (found[`${language} ${python}`] ??= (language === 'Java' ? findJava : findPython)(
      place,
      python,
    ));
}

export async function checkWrap(place: Place): Promise<void> {
  const done = await run({ ...place, command: ['exit 0'], shell: true, seconds: PROBE_SECONDS });
  const [cause] = done.stderr.trim().split('\n');
  if (done.ending)
    throw new Error(`--wrap cannot run a command (${describeEnding(done)}). ${cause}`);
}
