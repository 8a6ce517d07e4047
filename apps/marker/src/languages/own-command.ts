import { existsSync, readdirSync, statSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { basename, dirname, isAbsolute, join, resolve } from 'node:path';
import { quote } from '@last-move/engine/text';
import { digest } from '../common/digest.ts';
import { unlessItFails } from '../common/errors.ts';
import { realPathOf } from '../common/paths.ts';
import { findOnPath } from '../sandbox/choose.ts';
import { NO_NEEDS, type JobRunner, type Needs } from '../sandbox/sandbox.ts';
import { namesIn, shellWords } from './command-paths.ts';
import { askJava, askPython, binFolderOf, installationAt, type Tool } from './tools.ts';

// Works out what the teacher's own `--build` and command need from outside the hand-in.

const JAVA = /^java(\.exe)?$/;
const PYTHON = /^python[\d.]*(\.exe)?$/;
/** Naming one of these gives a program nothing that it lacks, or far too much. */
const isSpecial = (path: string): boolean =>
  /^[/.]*$|^\/(dev|proc|sys)(\/|$)/.test(path) || [homedir(), tmpdir()].includes(resolve(path));

export interface OwnCommand {
  /** Its program is named by its absolute path, unless it is a file of the hand-in. */
  command: string[];
  needs: Needs;
  /** Changes whenever a file or a tool that the command names does. */
  fingerprint: string;
}

/** A tool on the PATH may need the files that were installed with it. A script in ~/bin does not. */
function needsOfProgram(executable: string): Needs {
  const bin = dirname(realPathOf(executable) ?? executable);
  const isInstalled = basename(bin) === 'bin' && dirname(bin) !== homedir();
  const readable = [executable, ...(isInstalled ? installationAt(dirname(bin)) : [])];
  return { binFolders: binFolderOf(executable), readable };
}

/** The size and time of a file, or of all that is in a folder. */
function stampOf(path: string): unknown {
  const inside = unlessItFails(() => readdirSync(path, { recursive: true, encoding: 'utf8' }));
  return (inside ?? ['']).map((name) => {
    const stats = unlessItFails(() => statSync(join(path, name)));
    return [path, name, stats?.isFile() && [stats.size, stats.mtimeMs]];
  });
}

/** A script may call Java or Python without the command naming them, so both are always sought. */
async function toolsFor(names: string[], asTeacher: JobRunner): Promise<Map<string, Tool>> {
  const tools = new Map<string, Tool>();
  for (const name of new Set([...names, 'java', 'python3'])) {
    const ask = JAVA.test(basename(name)) ? askJava : PYTHON.test(basename(name)) && askPython;
    const tool = ask && (await ask(asTeacher, name));
    if (tool) tools.set(name, tool);
  }
  return tools;
}

export async function readOwnCommand(
  { command, build = '', wrap }: { command: string[]; build?: string; wrap: string[] },
  asTeacher: JobRunner,
): Promise<OwnCommand> {
  // A container has its own programs, and decides for itself what else to show.
  if (wrap.length > 0) return { command, needs: NO_NEEDS, fingerprint: '' };
  const names = namesIn([...command, ...shellWords(build)]);
  const files = names.filter((name) => isAbsolute(name) && !isSpecial(name));
  const bareNames = names.filter((name) => basename(name) === name);
  const tools = await toolsFor([...files, ...bareNames], asTeacher);
  const programs = bareNames.flatMap((name) => (tools.has(name) ? [] : (findOnPath(name) ?? [])));
  const all = [...[...tools.values()].map(({ needs }) => needs), ...programs.map(needsOfProgram)];

  const [first = '', ...args] = command;
  const program =
    tools.get(first)?.executable ?? (basename(first) === first ? findOnPath(first) : first);
  // On Windows, a bare name may also mean a program in the hand-in.
  if (program ? isAbsolute(program) && !existsSync(program) : process.platform !== 'win32')
    throw new Error(
      `Cannot start ${quote(first)}: there is no such program. For a file of the hand-in, write ./${basename(first)}`,
    );
  return {
    command: [program ?? first, ...args],
    needs: {
      binFolders: all.flatMap(({ binFolders }) => binFolders),
      readable: [...files, ...all.flatMap(({ readable }) => readable)],
    },
    fingerprint: digest([[...tools], [...files, ...programs].map(stampOf)]),
  };
}
