import { spawn, type ChildProcessWithoutNullStreams as Child } from 'node:child_process';
import { once } from 'node:events';
import { stripVTControlCharacters as withoutColour } from 'node:util';
import { quote } from '@last-move/engine/text';
import crossSpawn from 'cross-spawn';
import { isMachineError } from '../common/errors.ts';
import { LIMIT_ERRORS, type Limit } from './limits.ts';
import { endFamily, running } from './processes.ts';
import { secondsLeft } from './usage.ts';

/** In both streams, CRLF is read as LF. */
export interface Run {
  stdout: string;
  stderr: string;
  /** An exit status, the signal that killed it, or the limit at which it was stopped. */
  ending: number | NodeJS.Signals | 'time limit' | 'output limit';
  floodedStream?: 'stdout' | 'stderr';
  /** The limit of which it complained, if it was under one. */
  passedLimit?: Limit;
  seconds: number;
}

export interface Launch {
  command: string[];
  folder: string;
  env: NodeJS.ProcessEnv;
  /** The limits that the command sets, apart from time and output. */
  limits?: Limit[];
  seconds: number;
  /** For the teacher's build command only. */
  shell?: boolean;
}

/** Supplies a program's input. */
export type Feed = (child: Child, restartClock: () => void) => void;

export class CannotStart extends Error {}

/** Characters, on each stream. The longest right output is a thirtieth of this. */
const OUTPUT_LIMIT = 250_000;
const KEPT_OF_A_FLOOD = 25_000;
/** How long a stray child may hold the pipes open after the program itself has ended. */
const GRACE_MS = 500;
const TICK_MS = 50;
const LONGEST_EXTENSION_MS = 500;

/** Java announces the options that the marker gives it. */
const JAVA_NOTICE = /^Picked up JAVA_TOOL_OPTIONS: .*\n/gm;

const START_PROBLEMS: Partial<Record<string, string>> = {
  ENOENT: 'there is no such program',
  EACCES: 'it is not executable',
  ENOEXEC: 'it is not a program',
};

async function watch(child: Child, seconds: number, feed: Feed): Promise<Run> {
  const startedAt = performance.now();
  const output = { stdout: '', stderr: '' };
  let stop: Pick<Run, 'ending' | 'floodedStream'> | undefined;
  function letGo(why?: typeof stop): void {
    stop ??= why;
    endFamily(child);
    // If Windows' taskkill has failed, the marker must still not wait for ever.
    child.kill('SIGKILL');
    for (const stream of child.stdio) stream?.destroy();
  }
  for (const name of ['stdout', 'stderr'] as const) {
    child[name].setEncoding('utf8').on('data', (text: string) => {
      output[name] += text;
      if (output[name].length > OUTPUT_LIMIT)
        letGo({ ending: 'output limit', floodedStream: name });
    });
  }

  let [usedMs, lastTick, nextLookMs] = [0, startedAt, seconds * 1000];
  let wasOverdue = false;
  let timer = setInterval(() => {
    // A late tick means that the marker was busy or asleep, which is not held against the program.
    usedMs += Math.min(performance.now() - lastTick, 2 * TICK_MS);
    lastTick = performance.now();
    if (usedMs < nextLookMs) return;
    const leftMs = secondsLeft(child.pid, seconds, usedMs / 1000) * 1000;
    nextLookMs = usedMs + Math.min(leftMs, LONGEST_EXTENSION_MS);
    // One look can catch a program just as it ends, when it seems idle and its waits are lost.
    if (leftMs <= 0 && wasOverdue) letGo({ ending: 'time limit' });
    wasOverdue = leftMs <= 0;
  }, TICK_MS);
  child.on('exit', () => {
    endFamily(child);
    clearInterval(timer);
    timer = setInterval(letGo, GRACE_MS);
  });
  // A program may well end without reading all that it was sent.
  child.stdin.on('error', () => {});
  feed(child, () => ([usedMs, nextLookMs, wasOverdue] = [0, seconds * 1000, false]));
  await once(child, 'close').finally(() => clearInterval(timer));

  // Copied, since a slice alone would keep the whole flood in memory.
  const kept = (text: string): string =>
    structuredClone(text.slice(0, stop?.floodedStream && KEPT_OF_A_FLOOD)).replaceAll('\r\n', '\n');
  return {
    seconds: (performance.now() - startedAt) / 1000,
    stdout: kept(output.stdout),
    stderr: withoutColour(kept(output.stderr)).replace(JAVA_NOTICE, ''),
    ...(stop ?? { ending: child.signalCode ?? child.exitCode ?? 0 }),
  };
}

export async function run(launch: Launch, feed: Feed = ({ stdin }) => stdin.end()): Promise<Run> {
  const { command, folder, env, limits = [], seconds, shell } = launch;
  const [program = '', ...args] = command;
  try {
    // A process group of its own can be ended as one.
    const options = { cwd: folder, env, detached: process.platform !== 'win32' };
    // On Windows, cross-spawn would take a shell's exit status 1 for a missing program.
    const child = (
      shell ? spawn(program, { ...options, shell }) : crossSpawn(program, args, options)
    ) as Child;
    if (child.pid === undefined) await once(child, 'spawn');
    running.add(child);
    const done = await watch(child, seconds, feed);
    return { ...done, passedLimit: limits.find((limit) => LIMIT_ERRORS[limit].test(done.stderr)) };
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    const problem = `Cannot start ${quote(program)}: ${START_PROBLEMS[code] ?? message}.`;
    throw isMachineError(error) ? new Error(problem) : new CannotStart(problem);
  }
}

export const hasHung = ({ ending }: Run): boolean => ending === 'time limit';

export const wasStopped = (done: Run): boolean => hasHung(done) || done.ending === 'output limit';

export function describeEnding({ ending }: Run): string {
  if (typeof ending === 'number') return `exit status ${ending}`;
  return ending.startsWith('SIG') ? `killed by ${ending}` : `stopped at the ${ending}`;
}
