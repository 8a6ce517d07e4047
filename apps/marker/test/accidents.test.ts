import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { openTerminal } from '@last-move/testing/pseudo-terminal';
import { describe, expect, test, vi } from 'vitest';
import { FEW_CASES, folderOf, markAsJson, marker, runMarker, startMarker } from './marker.ts';

const LEVEL_1 = [...FEW_CASES, '--level=1'];
const node = (code: string) => [process.execPath, '--eval', code];

/** A file that each run of a program adds a line to. */
function runLog() {
  const file = join(folderOf(), 'log');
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

test.each([
  [1, 'Printed without end before the first answer'],
  [2, 'Printed too much on standard error'],
])('a flood on descriptor %i is cut off, and explained once', (descriptor, title) => {
  const report = markAsJson(
    node(`for (;;) try { fs.writeSync(${descriptor}, 'x'.repeat(9999)) } catch {}`),
    LEVEL_1,
  );
  expect(report.failures).toMatchObject([{ kind: 'flood', title }]);
  expect(JSON.stringify(report).length).toBeLessThan(20_000);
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
    marker(LEVEL_1, node(`${parent(log, detached)} child.unref()`));
    expect(log.lines()).not.toEqual([]);
    await expect.poll(() => log.lines().filter(isRunning), { timeout: 10_000 }).toEqual([]);
  });

  test('end on Ctrl+C', async () => {
    const log = runLog();
    const { child, status } = startMarker(LEVEL_1, node(parent(log, false)));
    await vi.waitUntil(() => log.lines().some(isRunning), 30_000);
    child.kill('SIGINT');
    expect(await status).toBe(130);
    await expect.poll(() => log.lines().filter(isRunning), { timeout: 10_000 }).toEqual([]);
  });
});

test('the command gets no shell', () => {
  const { failures } = markAsJson([...node('console.log(process.argv[1])'), '$HOME;*'], LEVEL_1);
  expect(failures[0].printed).toBe('$HOME;*\n');
});

test('the first plain word ends the options', () => {
  const args = [...LEVEL_1, '--json', ...node('console.log(process.argv[1])'), '--', '--csv'];
  expect(JSON.parse(runMarker(args).stdout).failures[0].printed).toBe('--csv\n');
});

test("a flag after a command is the command's, and one after a file is the marker's", () => {
  const cwd = folderOf({ 'show.cjs': 'console.log(process.argv[2])', 'empty/notes.txt': '' });
  const args = [...LEVEL_1, process.execPath, 'show.cjs', '--json'];
  expect(runMarker(args, { cwd }).stdout).toMatch(/^Level 1.*Printed +--json↵/s);
  expect(JSON.parse(runMarker(['./empty', '--json'], { cwd }).stdout).name).toBe('empty');
});

test("a program sees the same terminal and locale, whatever the teacher's", () => {
  const env = { ...process.env, TERM: 'xterm', LANG: 'tr_TR', LC_TIME: 'de_DE', FORCE_COLOR: '1' };
  const show =
    'const { env: e } = process; console.log([e.TERM, e.LC_ALL, e.LANG, e.LC_TIME, e.FORCE_COLOR].join())';
  const { stdout } = marker([...LEVEL_1, '--json'], node(show), { env });
  expect(JSON.parse(stdout).failures[0].printed).toBe('dumb,C.UTF-8,,,\n');
});

test.each([
  [['--', 'no-such-program'], 'Cannot start "no-such-program": there is no such program'],
  [[], 'Name the file or the command'],
  [['--json', '--csv', '--', 'x'], 'Choose one'],
  [['--timeout', 'soon', '--', 'x'], 'number of seconds'],
  [['--weights', '1,2', 'x'], 'points for three levels'],
  [['--target', '30 Feb', 'x'], 'February has 28 days'],
  [['--messages', 'no-such-file', 'x'], 'no such file'],
  [['--wrap', 'no-such-sandbox', 'x'], 'Cannot start "no-such-sandbox"'],
  [['--wrap', 'env', '--no-sandbox', 'x'], 'Choose one of --wrap and --no-sandbox'],
  [['--out', '', 'x'], '--out needs the name of a folder'],
  [['--each', '.', '--out', './'], 'must not be the folder that is marked'],
  [['--gradescope', '--each', '.'], 'use --submission'],
  [['--each', 'no-such-folder', '--', 'x'], 'no folder or zip no-such-folder'],
  [['--level', '4', 'x'], '--level must be a whole number from 1 to 3'],
  [['NoSuch.java'], 'no file or folder NoSuch.java'],
])('%j exits 2 with the cause', (args, cause) => {
  expect(runMarker(['--level=1', ...args])).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});

test('a terminal is shown the progress', async () => {
  const terminal = openTerminal('days-marker', [...LEVEL_1, '--', ...node('')]);
  expect(await terminal.status).toBe(1);
  expect(terminal.screen()).toMatch(/Marking: 1\/3 cases/);
});
