import { spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { readFileSync, readdirSync } from 'node:fs';
import { constants } from 'node:os';

// Makes sure that nothing a marked program starts outlives it.

const isWindows = process.platform === 'win32';
const TAG = { name: 'DAYS_MARKER_RUN', value: randomUUID() };
const running = new Set<number>();

/** A process group of its own, which can be ended as one, and a tag that its children inherit. */
export const FAMILY_OPTIONS = {
  detached: !isWindows,
  env: { ...process.env, [TAG.name]: TAG.value },
};

function kill(pid: number): void {
  try {
    process.kill(pid, 'SIGKILL');
  } catch {
    // It has ended already.
  }
}

export function adopt(pid: number): void {
  running.add(pid);
}

export function endFamily(pid: number): void {
  if (!running.delete(pid)) return;
  if (isWindows) spawnSync('taskkill', ['/pid', `${pid}`, '/t', '/f'], { stdio: 'ignore' });
  else kill(-pid);
}

function isTagged(pid: string): boolean {
  try {
    return readFileSync(`/proc/${pid}/environ`, 'latin1').includes(`${TAG.name}=${TAG.value}`);
  } catch {
    return false;
  }
}

/** On Linux this also finds the children that left their group. */
export function endEverything(): void {
  for (const pid of running) endFamily(pid);
  if (process.platform !== 'linux') return;
  const pids = readdirSync('/proc').filter((name) => /^\d+$/.test(name));
  for (const pid of pids.filter(isTagged)) kill(Number(pid));
}

export function endEverythingOnExit(): void {
  process.on('exit', endEverything);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }
}
