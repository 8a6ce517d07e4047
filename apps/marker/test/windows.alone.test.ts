import { spawnSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';

import { beforeEach, expect, test, vi } from 'vitest';
import { folderOf } from './marker.ts';

// These simulate Windows, so that they can run anywhere.

vi.mock('node:child_process', async (original) => {
  const real = await original();
  return { ...real, spawnSync: vi.fn<typeof spawnSync>(real.spawnSync) };
});
vi.mock('node:fs', async (original) => {
  const real = await original();
  const mocked = { ...real, mkdirSync: vi.fn<typeof mkdirSync>(real.mkdirSync) };
  return { ...mocked, default: mocked };
});

/** Modules that are first imported in here take themselves to be on Windows. */
async function importOnWindows(load) {
  const platform = vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
  return load().finally(() => platform.mockRestore());
}

beforeEach(() => void vi.resetAllMocks());

test('a build that exits with 1 has failed, and is not a missing command', async () => {
  const { run } = await importOnWindows(() => import('../src/running/run.ts'));
  const build = { command: ['exit 1'], shell: true, folder: '.', env: process.env, seconds: 60 };
  expect((await run(build)).ending).toBe(1);
});

test('--out may be a whole drive, which Windows refuses to make', async () => {
  const { Folder } = await import('../src/results/folder.ts');
  const drive = folderOf();
  const make = (await vi.importActual('node:fs')).mkdirSync;
  vi.mocked(mkdirSync).mockImplementation((path, options) => {
    if (path === drive) throw new Error('EPERM: operation not permitted');
    return make(path, options);
  });
  const folder = new Folder(drive, '.writing');
  folder.write('marks.csv', 'a');
  folder.close();
  expect(String(folder.read('marks.csv'))).toBe('a');
});

test('a running program is ended, and the id of one that has exited is left alone', async () => {
  const { endFamily, running } = await importOnWindows(() => import('../src/running/processes.ts'));
  vi.mocked(spawnSync).mockReturnValue(undefined);
  const exited = { pid: 101, exitCode: 0 };
  const alive = { pid: 102, exitCode: null };
  running.add(exited).add(alive);
  for (const child of [exited, alive, alive]) endFamily(child);
  expect(vi.mocked(spawnSync).mock.calls.map(([, args]) => args)).toEqual([
    ['/pid', '102', '/t', '/f'],
  ]);
});
