import fs, { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { days } from '@last-move/engine/days';
import { played } from '@last-move/engine/testing';
import { runCommand } from '@last-move/testing';
import { describe, expect, test, vi } from 'vitest';
import { newHome } from './home.ts';

describe('a backup writes what it can read, names what it cannot, and exits with 1', () => {
  function homeWithAGame() {
    const home = newHome();
    home.run(['days'], '31', 'quit');
    return { ...home, file: join(home.folder, 'backup.json') };
  }

  test('if a save is damaged', () => {
    const { run, games, file } = homeWithAGame();
    writeFileSync(join(games, 'broken.json'), '{');
    const [written, printed] = [run(['backup', file]), run(['backup'])];
    for (const { status, stderr } of [written, printed])
      expect([status, stderr]).toEqual([1, expect.stringMatching(/leaves out.*broken\.json/)]);
    expect(written.stderr).toContain('Wrote 1 game');
    expect(JSON.parse(printed.stdout).games).toHaveLength(1);
    expect(readFileSync(file, 'utf8')).toBe(printed.stdout);
  });

  test('if the puzzles folder cannot be read', () => {
    const { run, folder, file } = homeWithAGame();
    writeFileSync(join(folder, 'puzzles'), '');
    const { status, stderr } = run(['backup', file]);
    expect([status, stderr]).toEqual([1, expect.stringContaining(join(folder, 'puzzles'))]);
  });
});

test('trouble with the puzzles folder is not blamed on the games folder', () => {
  const { run, folder } = newHome();
  writeFileSync(join(folder, 'puzzles'), '');
  expect(run(['puzzles', 'one-2'], '2', 'quit').stderr).toBe(
    `last-move: Solved puzzles cannot be kept in ${join(folder, 'puzzles')}. Not a directory. You can still play.\n`,
  );
});

test('what a kill leaves in the middle of a save is removed by the next save of any game', () => {
  const home = newHome();
  const killer = join(home.folder, 'kill-at-rename.cjs');
  writeFileSync(
    killer,
    "require('node:fs').renameSync = () => process.kill(process.pid, 'SIGKILL');",
  );
  const env = { ...home.env, NODE_OPTIONS: `--require ${JSON.stringify(killer)}` };
  runCommand('last-move', ['nim'], { env, input: '1\n' });
  expect(readdirSync(home.games, { recursive: true })).toHaveLength(2);

  home.run(['days'], '31', '2', 'dec', 'quit');
  expect(readdirSync(home.games)).toEqual([expect.stringMatching(/^days-.*\.json$/)]);
});

test('a rename that fails for a moment, as under a virus scanner, is tried again', async () => {
  const scanning = () => {
    throw Object.assign(new Error('operation not permitted'), { code: 'EPERM' });
  };
  const rename = vi
    .spyOn(fs, 'renameSync')
    .mockImplementationOnce(scanning)
    .mockImplementationOnce(scanning);
  const { openSaves } = await import('../src/saves/store.ts');
  // However long the program has been running.
  vi.setSystemTime(Date.now() + 60_000);
  const home = newHome();
  openSaves(expect.unreachable, home.folder).save(played(days, {}, ['day 2']));
  expect(rename).toHaveBeenCalledTimes(3);
  expect(home.records()).toMatchObject([{ moves: ['day 2'] }]);
});
