import { spawnSync, type ChildProcess, type SpawnOptions } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { readFileSync, readdirSync } from 'node:fs';
import { unlessItFails } from '../common/errors.ts';

// Makes sure that nothing a marked program starts outlives it. Any process may have ended already.

const isWindows = process.platform === 'win32';
const MARKER_ID = randomUUID();
/** A mark must not depend on the teacher's terminal or language, so every run gets the same. */
const PERSONAL = /^(LANG|LANGUAGE|LC_\w+|\w*COLOR\w*|COLUMNS|LINES|PYTHONIOENCODING)$/;
const ENVIRONMENT = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !PERSONAL.test(name))),
  TERM: 'dumb',
  LC_ALL: 'C.UTF-8',
};

/** The programs whose families have not been ended yet. */
export const running = new Set<ChildProcess>();

/** A process group of its own, which can be ended as one, and a tag that its children inherit. */
export function familyOptions(cwd: string): SpawnOptions {
  return { cwd, detached: !isWindows, env: { ...ENVIRONMENT, DAYS_MARKER_RUN: MARKER_ID + cwd } };
}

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
