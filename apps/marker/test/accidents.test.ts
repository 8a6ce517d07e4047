import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { runCommand, scratchFolder, startCommand } from '../../../test/commands.ts';
import { openTerminal } from '../../../test/pseudo-terminal.ts';
import { STUDENT, markAsJson, marker } from './marker.ts';

const node = (code: string) => [process.execPath, '--eval', code];

/** A file that each run of a program adds a line to. */
function runLog() {
  const file = join(scratchFolder(onTestFinished), 'log');
  return {
    add: (value: string) => `fs.appendFileSync(${JSON.stringify(file)}, ${value} + '\\n');`,
    lines: () => (existsSync(file) ? readFileSync(file, 'utf8').trim().split('\n') : []),
  };
}

test('a program that always hangs is given up on after a few runs', () => {
  const log = runLog();
  const report = markAsJson(node(`${log.add('1')} setInterval(() => {}, 1000)`), [
    '--timeout',
    '0.5',
    '--jobs',
    '2',
  ]);
  expect(report).toMatchObject({ status: 1, problem: { kind: 'always-hangs' } });
  expect(report.failures[0].kind).toBe('hang');
  expect(log.lines().length).toBeLessThan(8);
});

test.each([1, 2])('a flood on descriptor %i is cut off', (descriptor) => {
  const report = markAsJson(
    node(`for (;;) try { fs.writeSync(${descriptor}, 'x'.repeat(9999)) } catch {}`),
  );
  expect(report.failures[0].kind).toBe('flood');
  expect(JSON.stringify(report).length).toBeLessThan(20_000);
});

test('a program with many faults is run at most 80 times', () => {
  const log = runLog();
  const code = `${log.add('1')} require(${JSON.stringify(STUDENT)}).main('one-retry', process.argv.slice(1))`;
  expect(markAsJson(node(code)).failures.length).toBeGreaterThan(3);
  expect(log.lines().length).toBeLessThanOrEqual(80);
});

describe.runIf(process.platform === 'linux')("a program's children", () => {
  function isRunning(pid: string) {
    try {
      return !readFileSync(`/proc/${pid}/stat`, 'utf8').includes(') Z ');
    } catch {
      return false;
    }
  }
  const parent = (log: ReturnType<typeof runLog>, detached: boolean) =>
    `const child = child_process.spawn('sleep', ['300'], { stdio: 'ignore', detached: ${detached} });
    ${log.add('child.pid')}`;

  test.each([false, true])('end with it (detached: %s)', async (detached) => {
    const log = runLog();
    marker([], node(`${parent(log, detached)} child.unref()`));
    expect(log.lines()).not.toEqual([]);
    await expect.poll(() => log.lines().filter(isRunning), { timeout: 10_000 }).toEqual([]);
  });

  test('end on Ctrl+C', async () => {
    const log = runLog();
    const { child, status } = startCommand('days-marker', [
      '--timeout',
      '60',
      '--',
      ...node(parent(log, false)),
    ]);
    await vi.waitUntil(() => log.lines().some(isRunning), 30_000);
    child.kill('SIGINT');
    expect(await status).toBe(130);
    await expect.poll(() => log.lines().filter(isRunning), { timeout: 10_000 }).toEqual([]);
  });
});

test('the command gets no shell', () => {
  const { failures } = markAsJson([...node('console.log(process.argv[1])'), '$HOME;*']);
  expect(failures[0].printed).toBe('$HOME;*\n');
});

test.each([
  [['--', 'no-such-program'], 'Cannot start "no-such-program": there is no such program'],
  [[], 'Name the command'],
  [['--json', '--csv', '--', 'x'], 'Choose one'],
  [['--timeout', 'soon', '--', 'x'], 'number of seconds'],
  [['--each', 'no-such-folder', '--', 'x'], 'no folder no-such-folder'],
])('%j exits 2 with the cause', (args, cause) => {
  expect(runCommand('days-marker', args)).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});

test('a terminal is shown the progress', async () => {
  const terminal = openTerminal('days-marker', ['--', ...node('')]);
  expect(await terminal.status).toBe(1);
  expect(terminal.screen()).toMatch(/Marking: 1\/\d+ cases/);
});
