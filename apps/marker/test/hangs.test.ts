import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { run as runProcess } from '../src/running/run.ts';
import { FULL_MARKS, markWith, runInProcess } from './in-process.ts';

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

test('one stall of the machine costs no mark', async () => {
  let runs = 0;
  const { levels } = await markWith((script) =>
    ++runs === 20 ? stopped('') : runInProcess('none', script),
  );
  expect(levels).toEqual(FULL_MARKS);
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

test('time in which the marker is busy is not held against the program', async () => {
  const keepBusy = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2500);
  const launch = { command: [process.execPath, '--eval', ''], folder: '.', wrap: [], seconds: 2 };
  const { ending } = await runProcess(launch, () => void setImmediate().then(keepBusy));
  expect(ending).toBe(0);
});
