import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../packages/testing/commands.ts';

export const read = (path: string) => readFileSync(join(root, path), 'utf8');

/** What a page tells its reader to do, in order: save a block as a file, or run a file and see a block. */
export function instructionsIn(page: string) {
  const pattern = /(Save this as|Run) `(?:node )?([\w.-]+)`[^\n]*\n\n```\w+\n(.*?)^```/gms;
  return [...read(page).matchAll(pattern)].map(([, verb, file, block]) => ({
    isRun: verb === 'Run',
    file,
    block,
  }));
}
