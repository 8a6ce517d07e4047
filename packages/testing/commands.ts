import { spawn, spawnSync, type SpawnSyncOptions } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import manifest from '../../package.json' with { type: 'json' };

// Helpers for every test that runs a built command.

// Extra certificates would slow the start of each of a thousand Node processes.
delete process.env.NODE_EXTRA_CA_CERTS;

export type CommandName = keyof typeof manifest.bin;

export const root = fileURLToPath(new URL('../..', import.meta.url));

/** One of the package's commands, or the path of a script that a test has built. */
export type Runnable = CommandName | { script: string };

export function scriptOf(command: Runnable) {
  return typeof command === 'string' ? join(root, manifest.bin[command]) : command.script;
}

export function runCommand(command: Runnable, args: string[], options: SpawnSyncOptions = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [scriptOf(command), ...args], {
    input: '',
    ...options,
    encoding: 'utf8',
  });
  return { status, stdout, stderr };
}

/** A command whose input stays open. */
export function startCommand(command: CommandName, args: string[], env = process.env) {
  const child = spawn(process.execPath, [scriptOf(command), ...args], { env });
  const printed = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (printed.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (printed.stderr += text));
  child.stdin.on('error', () => {});
  const status = new Promise((resolve) => child.on('close', resolve));
  return { child, printed, status };
}

/** A folder that is removed when `onDone` calls back. */
export function scratchFolder(onDone: (cleanUp: () => void) => void) {
  const folder = mkdtempSync(join(tmpdir(), 'last-move-'));
  onDone(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
