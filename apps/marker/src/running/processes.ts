import { spawnSync, type ChildProcess } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { readFileSync, readdirSync } from 'node:fs';
import { unlessItFails } from '../common/errors.ts';

// Makes sure that nothing a marked program starts outlives it. Any process may have ended already.

const isWindows = process.platform === 'win32';
const MARKER_ID = randomUUID();

/** The programs whose families have not been ended yet. */
export const running = new Set<ChildProcess>();

/** A variable that a program's children inherit, and by which they can be found. */
export const familyTag = (folder: string): Record<string, string> => ({
  DAYS_MARKER_RUN: MARKER_ID + folder,
});

export function endFamily(child: ChildProcess): void {
  const { pid, exitCode } = child;
  if (!running.delete(child) || !pid) return;
  if (!isWindows) unlessItFails(() => process.kill(-pid, 'SIGKILL'));
  // Windows soon gives the id of an exited process to another.
  else if (exitCode === null) spawnSync('taskkill', ['/pid', `${pid}`, '/t', '/f']);
}

/** On Linux, ends the children that left their group: those of one folder's program, or all. */
export function endStrays(folder?: string): void {
  if (process.platform !== 'linux') return;
  const tag = Buffer.from(folder === undefined ? MARKER_ID : `${MARKER_ID}${folder}\0`);
  for (const pid of readdirSync('/proc').map(Number).filter(Boolean)) {
    const isTagged = (): boolean => readFileSync(`/proc/${pid}/environ`).includes(tag);
    unlessItFails(() => isTagged() && process.kill(pid, 'SIGKILL'));
  }
}
