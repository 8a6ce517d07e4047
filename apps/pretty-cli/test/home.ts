import { readFileSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { runCommand, scratchFolder } from '@last-move/testing';

/** An empty data folder, and the built command set to use it. */
export function newHome() {
  const folder = scratchFolder(onTestFinished);
  const games = join(folder, 'games');
  const env = { ...process.env, LAST_MOVE_HOME: folder };
  return {
    folder,
    games,
    env,
    run: (args: string[], ...lines: string[]) =>
      runCommand('last-move', args, { env, input: lines.map((line) => `${line}\n`).join('') }),
    records: () =>
      readdirSync(games)
        .filter((name) => name.endsWith('.json'))
        .map((name) => join(games, name))
        .toSorted((a, b) => statSync(a).mtimeMs - statSync(b).mtimeMs)
        .map((path) => JSON.parse(readFileSync(path, 'utf8'))),
  };
}
