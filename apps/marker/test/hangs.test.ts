import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Machine } from '../src/running/machine.ts';
import { run as runProcess } from '../src/running/run.ts';
import { FULL_MARKS, markWith, runInProcess } from './in-process.ts';

const stopped = (stdout: string) => ({ stdout, stderr: '', ending: 'time limit', seconds: 4 });

/** Two processors, on which a run that shares them with too many others gets nowhere. */
function markInCrowd(launch) {
  let running = 0;
  return markWith(
    async (script, manner) => {
      running++;
      await setImmediate();
      const isStarved = running > 2;
      await setImmediate();
      running--;
      return isStarved ? stopped('') : launch(script, manner);
    },
    { machine: new Machine(32, 2) },
  );
}

test('a crowded machine costs a correct program nothing', async () => {
  const { levels, notes } = await markInCrowd((script) => runInProcess('none', script));
  expect(levels).toEqual(FULL_MARKS);
  expect(notes.map(({ topic }) => topic)).toEqual(['an early end of input']);
});

test('a real hang is still found there, and spoils no other case', async () => {
  const { levels, failures } = await markInCrowd((script) => {
    const run = runInProcess('none', script);
    return run.stdout.includes('invalid')
      ? stopped(run.stdout.replace(/Input invalid.*/s, ''))
      : run;
  });
  expect(failures).toMatchObject([{ level: 2, kind: 'hang' }]);
  expect(Object.values(levels).map(({ passed }) => passed)).toEqual([17, 0, 13]);
});

test('a program that only pauses before each error is not taken for hung', async () => {
  const { levels } = await markWith(async (script, { isStuck }) => {
    const run = runInProcess('none', script);
    const before = run.stdout.replace(/Input invalid.*/s, '');
    return before !== run.stdout && isStuck(before, 2) ? stopped(before) : run;
  });
  expect(levels).toEqual(FULL_MARKS);
});

test('a slow start does not lengthen the wait for a program that falls silent', async () => {
  const waits = new Set();
  await markWith(async (script, { isStuck }) => {
    const run = runInProcess('none', script);
    const before = run.stdout.replace(/Input invalid.*/s, '');
    isStuck('', 3);
    if (before === run.stdout) return { ...run, seconds: 3 };
    waits.add(isStuck(before, 0.5) ? 'cut short' : 'whole');
    return stopped(before);
  });
  expect([...waits]).toEqual(['cut short', 'whole']);
});

test('time in which the marker is busy is not held against the program', async () => {
  const { ending } = await runProcess({
    command: [process.execPath, '--eval', ''],
    folder: '.',
    wrap: [],
    owner: '',
    seconds: 2,
    feed: () =>
      void setImmediate().then(() =>
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2500),
      ),
  });
  expect(ending).toBe(0);
});
