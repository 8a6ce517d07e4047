import { dirname, join } from 'node:path';
import { isInside } from '../common/paths.ts';
import { inScratch } from '../common/scratch.ts';
import { CannotStart } from '../running/run.ts';
import { failureOf } from '../sandbox/choose.ts';
import type { JobRunner, Needs, Sandbox } from '../sandbox/sandbox.ts';

// Asks Java and Python where they live, since the one on the PATH may be only a shim. A tool that
// is missing or broken is the teacher's to put right, so marking stops there.

const PROBE_SECONDS = 60;
/** The rest of a folder such as ~/.local, or of a project that is also a venv, is private. */
const INSTALLED_PARTS = 'bin lib lib64 libexec include conf jre release pyvenv.cfg'.split(' ');

export type Language = 'Java' | 'Python';

export interface Tool {
  /** Such as "Java 17". */
  name: string;
  /** The absolute path of `java` or `python`. */
  executable: string;
  /** A command that starts the tool and nothing more. */
  trial: string[];
  needs: Needs;
}

export type ToolFinder = (language: Language) => Promise<Tool>;

export const installationAt = (prefix: string): string[] =>
  INSTALLED_PARTS.map((part) => join(prefix, part));

/** The system's own folder is on the PATH already, and must not hide another tool's. */
export const binFolderOf = (executable: string): string[] =>
  isInside(dirname(executable), '/usr/bin') ? [] : [dirname(executable)];

/** What a command prints, or nothing if it fails. */
async function outputOf(runJob: JobRunner, command: string[]): Promise<string> {
  try {
    const { ending, stdout, stderr } = await inScratch((folder) =>
      runJob({ command, folder, seconds: PROBE_SECONDS }),
    );
    return ending === 0 ? `${stdout}\n${stderr}` : '';
  } catch (error) {
    if (error instanceof CannotStart) return '';
    throw error;
  }
}

/** @param launcher `java` or `javac`. Asking `javac` finds the `java` that can run what it builds. */
export async function askJava(runJob: JobRunner, launcher: string): Promise<Tool | undefined> {
  const options = [
    '-XshowSettings:properties',
    '-Dsun.stderr.encoding=UTF-8',
    '-Dstderr.encoding=UTF-8',
  ];
  const prefix = /javac(\.exe)?$/.test(launcher) ? '-J' : '';
  const args = [...options.map((option) => prefix + option), '-version'];
  const settings = await outputOf(runJob, [launcher, ...args]);
  // Java 8 calls itself 1.8, and its home is a folder inside the JDK.
  const home = /java\.home = (.+?)(?:[\\/]jre)?$/m.exec(settings)?.[1];
  const version = /java\.specification\.version = (?:1\.)?(\d+)/.exec(settings)?.[1];
  if (!home) return undefined;
  const hasOnlyJre = !prefix && /java\.home = .+[\\/]jre$/m.test(settings);
  const executable = `${home}${hasOnlyJre ? '/jre' : ''}/bin/java`;
  const needs = { binFolders: binFolderOf(executable), readable: installationAt(home) };
  return { name: `Java ${version}`, executable, trial: [executable, '-version'], needs };
}

export async function askPython(runJob: JobRunner, launcher: string): Promise<Tool | undefined> {
  const script =
    'import sys; print("3.%d" % sys.version_info[1], sys.executable, sys.prefix, sys.base_prefix, sep="\\n")';
  const answer = await outputOf(runJob, [launcher, '-I', '-X', 'utf8', '-c', script]);
  const [version, executable, ...prefixes] = answer.split('\n').slice(0, 4);
  if (!executable) return undefined;
  const readable = [executable, ...prefixes.flatMap(installationAt)];
  const needs = { binFolders: binFolderOf(executable), readable };
  return { name: `Python ${version}`, executable, trial: [executable, '-c', 'pass'], needs };
}

const SEARCHES = {
  Java: { ask: askJava, launchers: ['javac'], wanted: 'JDK' },
  Python: { ask: askPython, launchers: ['python3', 'python', 'py'], wanted: 'Python 3' },
};

/**
 * Finds the tool of each language once, when it is first needed.
 * @param asTeacher Runs a command as the teacher would, since a shim needs their home folder.
 */
export function toolFinder(asTeacher: JobRunner, sandbox: Sandbox): ToolFinder {
  async function find(language: Language): Promise<Tool> {
    const { ask, launchers, wanted } = SEARCHES[language];
    for (const launcher of launchers) {
      const tool = await ask(asTeacher, launcher);
      if (!tool) continue;
      const failure = await failureOf(sandbox(tool.needs), { command: tool.trial });
      if (failure) throw new Error(`${tool.executable} does not start in the sandbox: ${failure}`);
      return tool;
    }
    throw new Error(
      `There is ${language} to mark, but no ${wanted} starts. Install one, and put it on the PATH.`,
    );
  }
  const found: Partial<Record<Language, Promise<Tool>>> = {};
  return (language) => (found[language] ??= find(language));
}
