import { mkdirSync, rmSync, statSync } from 'node:fs';

/** A lock is held for a few milliseconds. One this old was left by a process that was killed. */
const ABANDONED_MS = 2000;
const RETRY_MS = 10;

function unlock(path: string): void {
  rmSync(path, { recursive: true, force: true, maxRetries: 3 });
}

function tryToLock(path: string): boolean {
  try {
    mkdirSync(path);
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    const madeAt = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
    if (Math.abs(Date.now() - madeAt) > ABANDONED_MS) unlock(path);
    return false;
  }
}

/** Runs a job while no other process holds the lock at `path`. */
export function whileLocked(path: string, job: () => void): void {
  // Saving is synchronous, so waiting must be too.
  while (!tryToLock(path)) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
  try {
    job();
  } finally {
    unlock(path);
  }
}
