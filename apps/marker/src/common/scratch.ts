import { mkdtempSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { codeOf, unlessItFails } from './errors.ts';

const inUse = new Set<string>();
process.on('exit', () => inUse.forEach(remove));

/** A file that is still locked costs only space. */
function remove(folder: string): void {
  inUse.delete(folder);
  unlessItFails(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
}

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

/** A marker that is killed cannot remove its own folders. */
export function removeAbandonedScratch(): void {
  for (const name of unlessItFails(() => readdirSync(tmpdir())) ?? []) {
    const pid = /^\.days-marker-(\d+)-/.exec(name)?.[1];
    if (pid && !isRunning(Number(pid))) remove(join(tmpdir(), name));
  }
}

/** Gives a job an empty folder, which is removed when the job or the marker ends. */
export async function inScratch<T>(
  job: (folder: string) => Promise<T>,
  parent = tmpdir(),
): Promise<T> {
  // The macOS sandbox knows a folder only by its real path.
  const folder = realpathSync(mkdtempSync(join(parent, `.days-marker-${process.pid}-`)));
  inUse.add(folder);
  return job(folder).finally(() => remove(folder));
}
