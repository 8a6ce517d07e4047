import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { unlessItFails } from './errors.ts';

const inUse = new Set<string>();
process.on('exit', () => inUse.forEach(remove));

/** A file that is still locked costs only space. */
function remove(folder: string): void {
  inUse.delete(folder);
  unlessItFails(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
}

/** Gives a job an empty folder, which is removed when the job or the marker ends. */
export async function inScratch<T>(
  job: (folder: string) => Promise<T>,
  parent = tmpdir(),
): Promise<T> {
  // The macOS sandbox knows a folder only by its real path.
  const folder = realpathSync(mkdtempSync(join(parent, '.days-marker-')));
  inUse.add(folder);
  return job(folder).finally(() => remove(folder));
}
