import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { unlessItFails } from '../common/errors.ts';

const inUse = new Set<string>();
process.on('exit', () => inUse.forEach(remove));

/** A file that is still locked costs only space. */
function remove(folder: string): void {
  inUse.delete(folder);
  unlessItFails(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
}

/**
 * Gives a job an empty folder, which is removed when the job or the marker ends.
 * @param beside A student's folder. Beside it, a path such as `../../build.sh` still works.
 */
export async function inScratch<T>(
  job: (folder: string) => Promise<T>,
  beside?: string,
): Promise<T> {
  // The class folder may be read-only.
  const near = beside && unlessItFails(() => mkdtempSync(resolve(beside, '../.days-marker-')));
  const folder = near || mkdtempSync(join(tmpdir(), 'days-marker-'));
  inUse.add(folder);
  return job(folder).finally(() => remove(folder));
}
