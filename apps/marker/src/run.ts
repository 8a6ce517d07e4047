import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { quote } from '@last-move/engine';
import { FAMILY_OPTIONS, adopt, endFamily } from './processes.ts';

export interface Run {
  /** With CRLF read as LF. */
  stdout: string;
  stderr: string;
  /** An exit status, the signal that killed it, or the limit at which it was stopped. */
  ending: number | NodeJS.Signals | 'time limit' | 'output limit';
  seconds: number;
}

interface Launch {
  command: string[];
  folder: string;
  seconds: number;
  /** For the teacher's build command only. */
  shell?: boolean;
  /** Supplies the input. `printed` reads the output so far. */
  feed: (child: ChildProcessWithoutNullStreams, printed: () => string) => void;
}

export class CannotStart extends Error {}

/** Characters, on each stream. The longest right output is a thirtieth of this. */
const OUTPUT_LIMIT = 250_000;
/** How long a stray child may hold the pipes open after the program itself has ended. */
const GRACE_MS = 500;

const START_PROBLEMS: Partial<Record<string, string>> = {
  ENOENT: 'there is no such program',
  EACCES: 'it is not executable',
  ENOEXEC: 'it is not a program',
};

async function start({
  command: [program = '', ...args],
  folder,
  shell,
}: Launch): Promise<ChildProcessWithoutNullStreams> {
  try {
    const child = spawn(program, args, { ...FAMILY_OPTIONS, cwd: folder, shell });
    if (child.pid === undefined) await once(child, 'spawn');
    return child;
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new CannotStart(`Cannot start ${quote(program)}: ${START_PROBLEMS[code] ?? message}.`);
  }
}

export async function run(launch: Launch): Promise<Run> {
  const child = await start(launch);
  const pid = child.pid ?? NaN;
  adopt(pid);
  const startedAt = performance.now();
  const output = { stdout: '', stderr: '' };
  const printed = (): string => output.stdout.replaceAll('\r\n', '\n');
  let limit: Run['ending'] | undefined;

  function letGo(): void {
    endFamily(pid);
    for (const stream of [child.stdin, child.stdout, child.stderr]) stream.destroy();
  }
  function stopAt(reason: Run['ending']): void {
    limit ??= reason;
    letGo();
  }

  for (const name of ['stdout', 'stderr'] as const) {
    child[name].setEncoding('utf8').on('data', (text: string) => {
      output[name] += text;
      if (output[name].length > OUTPUT_LIMIT) stopAt('output limit');
    });
  }
  let timer = setTimeout(stopAt, launch.seconds * 1000, 'time limit');
  child.on('exit', () => {
    endFamily(pid);
    clearTimeout(timer);
    timer = setTimeout(letGo, GRACE_MS);
  });
  // A program may well end without reading all that it was sent.
  child.stdin.on('error', () => {});
  launch.feed(child, printed);

  await once(child, 'close');
  clearTimeout(timer);
  return {
    seconds: (performance.now() - startedAt) / 1000,
    stdout: printed(),
    stderr: output.stderr,
    ending: limit ?? child.signalCode ?? child.exitCode ?? 0,
  };
}

export function describeEnding(ending: Run['ending']): string {
  if (typeof ending === 'number') return `exit status ${ending}`;
  return ending.startsWith('SIG') ? `killed by ${ending}` : `stopped at the ${ending}`;
}
