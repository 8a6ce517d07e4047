import type { SpawnSyncOptions } from 'node:child_process';
import { mkdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { runCommand, scratchFolder, scriptOf, startCommand } from '@last-move/testing';
import { isMissing } from '@last-move/testing/programs';
import { strToU8, zipSync } from 'fflate';
import { onTestFinished } from 'vitest';

export const pathTo = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));

export const MODEL_GAME = scriptOf('days-of-the-year');
export const student = (quirk: string) => [process.execPath, pathTo('student.cjs'), quirk];
export const isWindows = process.platform === 'win32';

// A version manager would slow every start of Python.
if (process.platform === 'linux') process.env.PATH = `/usr/bin${delimiter}${process.env.PATH}`;

/** The nearest target there is leaves few cases, for tests that are not about the cases. */
export const FEW_CASES = ['--target', '2 Jan'];

const FULL_JAVA = readFileSync(pathTo('../../../bench/DaysOfTheYear.java'), 'utf8');
/** Right solutions for FEW_CASES. */
export const JAVA = FULL_JAVA.replace('day == 31 && month == 12', 'day == 2')
  .replace('month < 12', 'false')
  .replace('month <= 12 &&', 'month == 1 && day <= 2 &&');
export const PYTHON = readFileSync(pathTo('days.py'), 'utf8').replace('(31, 12)', '(2, 1)');

/** Tests that are not about the sandbox use it if they can, and run either way. */
const SANDBOX_FLAGS = isMissing('bubblewrap') ? ['--no-sandbox'] : [];

/** The built marker, given exactly these arguments. */
export const runMarker = (args: string[], options: SpawnSyncOptions = {}) =>
  runCommand('days-marker', args, options);

/** A patient limit keeps a busy machine from looking like a hang. */
function argumentsFor(flags: string[], command: string[]) {
  const sandbox = flags.includes('--wrap') ? [] : SANDBOX_FLAGS;
  return ['--timeout', '60', ...sandbox, ...flags, '--', ...command];
}

export const marker = (flags: string[], command: string[] = [], options: SpawnSyncOptions = {}) =>
  runMarker(argumentsFor(flags, command), options);

export function startMarker(flags: string[], command: string[] = []) {
  const started = startCommand('days-marker', argumentsFor(flags, command));
  onTestFinished(() => void started.child.kill());
  return started;
}

/** On Linux, a processor's number, and a shell command that leaves it crowded for a while. */
export function crowdFor(seconds: number) {
  const [, processor] = /Cpus_allowed_list:\s*(\d+)/.exec(
    readFileSync('/proc/self/status', 'utf8'),
  );
  const spin = `taskset -c ${processor} timeout ${seconds} sh -c 'while :; do :; done'`;
  return { processor, crowd: `${spin} >/dev/null 2>&1 & `.repeat(8) };
}

export function markAsJson(command: string[], flags: string[] = []) {
  const { status, stdout } = marker(['--json', ...flags], command);
  return { status, ...JSON.parse(stdout) };
}

/** The JSON report on a class, by student. */
export function byStudent({ stdout, stderr }) {
  if (!stdout) throw new Error(stderr);
  return Object.fromEntries(JSON.parse(stdout).submissions.map((row) => [row.student, row]));
}

export type Files = Record<string, string | Uint8Array>;

export function zipOf(files: Files, level: 0 | 6 = 6) {
  const bytes = (content) => (typeof content === 'string' ? strToU8(content) : content);
  const members = Object.entries(files).map(([name, content]) => [name, bytes(content)]);
  return zipSync(Object.fromEntries(members), { level });
}

/** A script that starts with `#!` can be run. */
export function writeAll(folder: string, files: Files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    const isScript = typeof content === 'string' && content.startsWith('#!');
    writeFileSync(join(folder, name), content, { mode: isScript ? 0o755 : 0o644 });
  }
  return folder;
}

/** A new folder with these files in it, which is removed when `onDone` calls back. */
export function folderOf(
  files: Files = {},
  onDone: (cleanUp: () => void) => void = onTestFinished,
) {
  return writeAll(realpathSync(scratchFolder(onDone)), files);
}
