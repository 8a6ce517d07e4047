import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { strToU8, zipSync } from 'fflate';
import { runCommand } from '@last-move/testing';

export const STUDENT = fileURLToPath(new URL('student.cjs', import.meta.url));

/** The nearest target there is leaves few cases, for tests that are not about the cases. */
export const FEW_CASES = ['--target', '2 Jan'];

/** The built marker. A patient limit keeps a busy machine from looking like a hang. */
export function marker(flags: string[], command: string[] = [], options = {}) {
  return runCommand('days-marker', ['--timeout', '60', ...flags, '--', ...command], options);
}

export function markAsJson(command: string[], flags: string[] = []) {
  const { status, stdout } = marker(['--json', ...flags], command);
  return { status, ...JSON.parse(stdout) };
}

export type Files = Record<string, string | Uint8Array>;

export function zipOf(files: Files, level: 0 | 6 = 6) {
  const bytes = (content) => (typeof content === 'string' ? strToU8(content) : content);
  const members = Object.entries(files).map(([name, content]) => [name, bytes(content)]);
  return zipSync(Object.fromEntries(members), { level });
}

export function writeAll(folder: string, files: Files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** Whether tests that need a tool must be skipped. In CI they never are. */
export function lacks(...command: string[]) {
  if (spawnSync(command[0], command.slice(1)).status === 0) return false;
  if (process.env.CI === 'true') throw new Error(`These tests need ${command[0]}.`);
  console.warn(`Skipping the marker's tests that need ${command[0]}: it does not run here.`);
  return true;
}
