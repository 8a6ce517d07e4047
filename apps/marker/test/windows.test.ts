import { spawnSync } from 'node:child_process';
import { expect, onTestFinished, test, vi } from 'vitest';

vi.mock('node:child_process', () => ({ spawnSync: vi.fn<typeof spawnSync>() }));

test('on Windows a running program is ended, and the id of one that has exited is left alone', async () => {
  const platform = vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
  onTestFinished(() => platform.mockRestore());
  const { endFamily, running } = await import('../src/running/processes.ts');
  const exited = { pid: 101, exitCode: 0 };
  const alive = { pid: 102, exitCode: null };
  running.add(exited).add(alive);
  for (const child of [exited, alive, alive]) endFamily(child);
  expect(vi.mocked(spawnSync).mock.calls.map(([, args]) => args)).toEqual([
    ['/pid', '102', '/t', '/f'],
  ]);
});
