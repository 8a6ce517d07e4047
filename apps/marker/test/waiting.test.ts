import { setImmediate } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { scoredCases } from '../src/cases/scored.ts';
import { briefExamples } from '../src/logic/examples.ts';
import { replyReader } from '../src/logic/judge.ts';
import { run as runProcess } from '../src/running/run.ts';
import { launcherOf } from '../src/running/runner.ts';
import * as usage from '../src/running/usage.ts';
import { FULL_MARKS, markWith, runInProcess } from './in-process.ts';
import { crowdFor, markAsJson, student } from './marker.ts';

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
    // By the clock it takes twice its limit, unless it has had half of that to itself.
    `const used = ({ user, system }) => (user + system) / 1000;
    while (performance.now() < 1000 && used(process.cpuUsage()) < 250);`,
    0,
  ],
  ['sleeps', 'setTimeout(() => {}, 60_000)', 'time limit'],
])('on a busy processor, a program that %s is judged fairly', async (_, code, ending) => {
  const { processor, crowd } = crowdFor(1.2);
  const node = ['taskset', '-c', processor, process.execPath, '--eval', code];
  // Linux may share a processor out by session, so the crowd starts in the program's own.
  // The shell stays as its parent, as the sandbox does.
  const command = ['sh', '-c', `(${crowd}); "$@"; exit`, 'sh', ...node];
  const run = await runProcess({
    command,
    folder: '.',
    env: { PATH: process.env.PATH },
    seconds: 0.5,
  });
  expect(run.ending).toBe(ending);
});

test('one look that finds a program out of time does not stop it', async () => {
  const command = [process.execPath, '--eval', 'process.stdin.resume()'];
  const { ending } = await runProcess({ command, folder: '.', env: {}, seconds: 0.05 }, (child) => {
    vi.spyOn(usage, 'secondsLeft')
      .mockReturnValueOnce(0)
      .mockImplementation(() => (child.stdin.end(), 60));
  });
  expect(ending).toBe(0);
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

test('a new reader for each question is recognised, and its logic is marked by typing', () => {
  expect(markAsJson(student('new-reader+no-space'), ['--level', '1'])).toMatchObject({
    status: 1,
    problem: { kind: 'loses-piped-input' },
    logic: { 1: FULL_MARKS[1] },
    wording: [{ kind: 'spacing' }],
  });
});

test('a program that is slow to start is not typed to until it is ready', async () => {
  const [scored] = scoredCases();
  const launch = launcherOf(student('new-reader+slow-start'), 60, (job, feed) =>
    runProcess({ ...job, folder: '.', env: {} }, feed),
  );
  const { stdout } = await launch(scored, { reader: replyReader(briefExamples([scored])) });
  expect(stdout).toMatch(/31 of December\nPlayer 2 is the winner/);
});
