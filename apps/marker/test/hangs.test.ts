import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { run as runProcess } from '../src/running/run.ts';
import { FULL_MARKS, markWith, runInProcess } from './in-process.ts';
import { crowdOneProcessor } from './marker.ts';

const stopped = (stdout: string) => ({ stdout, stderr: '', ending: 'time limit', seconds: 4 });

/** Two processors, on which a run that shares them with too many others gets nowhere. */
function markInCrowd(launch) {
  let running = 0;
  return markWith(
    async (script) => {
      running++;
      await setImmediate();
      const isStarved = running > 2;
      await setImmediate();
      running--;
      return isStarved ? stopped('') : launch(script);
    },
    { jobs: 32 },
  );
}

test('a crowded machine costs a correct program nothing', async () => {
  const { levels, notes } = await markInCrowd((script) => runInProcess('none', script));
  expect(levels).toEqual(FULL_MARKS);
  expect(notes).toEqual([]);
});

test('a real hang is still found there, and spoils no other case', async () => {
  const { levels, failures } = await markInCrowd((script) => {
    const run = runInProcess('none', script);
    return run.stdout.includes('invalid')
      ? stopped(run.stdout.replace(/Input invalid.*/s, ''))
      : run;
  });
  expect(failures).toMatchObject([{ level: 2, kind: 'hang' }]);
  expect(Object.values(levels).map(({ passed }) => passed)).toEqual([17, 0, 11]);
});

test('a time-out that does not come again costs no mark', async () => {
  let runs = 0;
  const { levels } = await markWith((script) =>
    ++runs === 20 ? stopped('') : runInProcess('none', script),
  );
  expect(levels).toEqual(FULL_MARKS);
});

/** From one run on, nothing moves for a number of seconds. Each run has 4, and any extra. */
function markThroughStall(firstStalled: number, seconds: number) {
  let [runs, left] = [0, seconds];
  function timed(run, limit: number) {
    const waited = ++runs < firstStalled ? 0 : Math.min(left, limit);
    left -= waited;
    return { ...(waited === limit ? stopped('') : run), seconds: waited };
  }
  return markWith(
    (script, _, extraSeconds = 0) => timed(runInProcess('none', script), 4 + extraSeconds),
    { startTool: async (limit) => timed({ ending: 0 }, limit) },
  );
}

test.each([
  [1, 14],
  [20, 14],
  [20, 4.5],
  [20, 50],
])('a stall from run %i, of %d seconds, costs no mark', async (first, seconds) => {
  expect((await markThroughStall(first, seconds)).levels).toEqual(FULL_MARKS);
});

test.each([1, 20])('a machine that stops for good at run %i gives no marks', async (first) => {
  await expect(markThroughStall(first, Infinity)).rejects.toThrow('The machine was too slow');
});

test('a right program that is only slow is told that it ran out of time', async () => {
  // It sleeps for a second after each move. Typing restarts the clock at each answer.
  const { problem, failures } = await markWith((script, isTyped, extraSeconds = 0) => {
    const run = runInProcess('none', script);
    const turns = run.stdout.split(/(?=The current date)/);
    const limit = Math.floor(4 + extraSeconds);
    const seconds = turns.length - 1;
    return isTyped || seconds < limit
      ? { ...run, seconds }
      : stopped(turns.slice(0, limit).join(''));
  });
  expect(problem).toBeNull();
  expect(failures).toMatchObject([
    {
      title: expect.stringMatching(/^Ran out of time/),
      rule: expect.stringContaining('time limit'),
    },
  ]);
});

test('a program that hangs after naming the winner fails, though its output is right', async () => {
  const { levels, logic, failures } = await markWith((script) => {
    const run = runInProcess('none', script);
    return script.start ? stopped(run.stdout) : run;
  });
  expect(levels).toEqual({ ...FULL_MARKS, 3: { passed: 0, total: 16 } });
  expect(logic).toEqual(levels);
  expect(failures).toMatchObject([{ kind: 'hang', title: 'Did not end when the game was over' }]);
});

test.runIf(process.platform === 'linux').each([
  [
    'computes for less than its limit',
    'const start = process.cpuUsage(); while (process.cpuUsage(start).user < 80_000);',
    0,
  ],
  ['sleeps', 'setTimeout(() => {}, 60_000)', 'time limit'],
])('on a busy processor, a program that %s ends with %j', async (_, code, ending) => {
  const node = ['taskset', '-c', crowdOneProcessor(), process.execPath, '--eval', code];
  // The shell stays as its parent, as the sandbox does.
  const command = ['sh', '-c', '"$@"; exit', 'sh', ...node];
  const run = await runProcess({
    command,
    folder: '.',
    env: { PATH: process.env.PATH },
    seconds: 0.5,
  });
  expect(run.ending).toBe(ending);
});

test('a program that computes for ever is stopped', async () => {
  const command = [process.execPath, '--eval', 'for (;;);'];
  expect((await runProcess({ command, folder: '.', env: {}, seconds: 0.2 })).ending).toBe(
    'time limit',
  );
});

test('time in which the marker is busy is not held against the program', async () => {
  const keepBusy = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2500);
  const launch = { command: [process.execPath, '--eval', ''], folder: '.', env: {}, seconds: 2 };
  const { ending } = await runProcess(launch, () => void setImmediate().then(keepBusy));
  expect(ending).toBe(0);
});
