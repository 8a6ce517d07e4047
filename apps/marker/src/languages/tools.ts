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
const INSTALLED_PARTS =
  'bin lib lib64 libexec include conf jre release pyvenv.cfg Python Resources'.split(' ');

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

/** On Linux it also lists each library that it has loaded, with the links to it. */
const PYTHON_PROBE = `import glob, json, os, re, sys
maps = open("/proc/self/maps").read() if os.path.exists("/proc/self/maps") else ""
libraries = [path for stem in set(re.findall(r"/.*[.]so", maps)) for path in glob.glob(glob.escape(stem) + "*")]
print(json.dumps([sys.version_info[1], sys.executable, [sys.prefix, sys.base_prefix, sys.base_exec_prefix], libraries]))`;

export async function askPython(runJob: JobRunner, launcher: string): Promise<Tool | undefined> {
  const answer = /^\[.*/m.exec(
    await outputOf(runJob, [launcher, '-I', '-c', PYTHON_PROBE.replaceAll('\n', '; ')]),
  )?.[0];
  if (!answer) return undefined;
  const [minor, executable, prefixes, libraries] = JSON.parse(answer) as [
    number,
    string,
    string[],
    string[],
  ];
  const readable = [executable, ...prefixes.flatMap(installationAt), ...libraries.sort()];
  const needs = { binFolders: binFolderOf(executable), readable };
  return { name: `Python 3.${minor}`, executable, trial: [executable, '-c', 'pass'], needs };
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
      if (failure)
        throw new Error(
          `${tool.executable} does not start in the sandbox. Put another first on the PATH, or use --wrap. It said: ${failure}`,
        );
      return tool;
    }
    throw new Error(
      `There is ${language} to mark, but no ${wanted} starts. Install one, and put it on the PATH.`,
    );
  }
  const found: Partial<Record<Language, Promise<Tool>>> = {};
  return (language) => (found[language] ??= find(language));
}
