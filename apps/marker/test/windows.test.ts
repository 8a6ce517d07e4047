import { spawnSync } from 'node:child_process';
import { expect, onTestFinished, test, vi } from 'vitest';

vi.mock('node:child_process', () => ({ spawnSync: vi.fn<typeof spawnSync>() }));

test('on Windows a running program is ended, and the id of one that has exited is left alone', async () => {
  const platform = vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
  onTestFinished(() => platform.mockRestore());
  const { adopt, endFamily } = await import('../src/running/processes.ts');
  adopt(101);
  adopt(102);
  endFamily(101, { hasExited: true });
  endFamily(101);
  endFamily(102);
  expect(vi.mocked(spawnSync).mock.calls.map(([, args]) => args)).toEqual([
    ['/pid', '102', '/t', '/f'],
  ]);
});
