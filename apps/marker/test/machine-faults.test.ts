import { chmodSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { root, scratchFolder, scriptOf } from '@last-move/testing';
import { machineFault } from '../src/languages/machine-faults.ts';
import { FEW_CASES, marker, writeAll } from './marker.ts';

const javac = (error: string, line: string) => `Days.java:7: error: ${error}\n${line}\n^\n1 error`;
const python = (line: string, error: string) => `  File "./days.py", line 7\n    ${line}\n${error}`;

// The errors are worded as those versions word them.
test.each([
  [11, javac(': expected', 'case 4, 6 -> 30;'), 'newer than Java 11. Try Java 14'],
  [17, javac('cannot find symbol', 'moves.getLast();'), 'Try Java 21'],
  [17, javac('class, interface, enum, or record expected', 'void main() {'), 'Try Java 25'],
  [17, 'Error: Main method not found in class Days, please define', 'Try Java 25'],
  [17, 'java.lang.UnsupportedClassVersionError: Days has been compiled by', 'older than the javac'],
  [9, python('match answer:', 'SyntaxError: invalid syntax'), 'Try Python 3.10'],
  [
    8,
    python('def f() -> list[int]:', "TypeError: 'type' object is not subscriptable"),
    'Python 3.9',
  ],
  [11, python('f"{d["day"]}"', "SyntaxError: f-string: unmatched '['"), 'Try Python 3.12'],
  [
    11,
    python('import colorama', "ModuleNotFoundError: No module named 'colorama'"),
    "does not have the module 'colorama'",
  ],
  [
    11,
    python(
      'from itertools import batched',
      "ImportError: cannot import name 'batched' from 'itertools' (unknown location)",
    ),
    'newer than Python 3.11',
  ],
  [17, javac("';' expected", 'int day = 1'), undefined],
  [17, javac("';' expected", 'case 4, 6 -> 30'), undefined],
  [17, javac("';' expected", 'public static void main(String[] args)'), undefined],
  [25, javac('cannot find symbol', 'IO.printn(day);'), undefined],
  [11, python('day = int(answer)', 'ValueError: invalid literal for int()'), undefined],
  [8, python('day = list[0]', 'IndexError: list index out of range'), undefined],
])('under version %i, %j is put down to the machine: %s', async (version, stderr, cause) => {
  const findTools = async () => ({ version });
  expect(await machineFault({ ending: 1, stdout: '', stderr }, { command: [] }, findTools)).toEqual(
    cause && expect.stringContaining(cause),
  );
});

describe.skipIf(process.platform === 'win32')('with a stand-in for the JDK', () => {
  const game = `exec "${process.execPath}" "${scriptOf('days-of-the-year')}" --target "2 Jan" "$@"`;

  function markWithJdk(cwd: string, { build = 'exit 0', runtime = 17 }) {
    writeAll(cwd, {
      'class/one/Days.java': 'class Days { public static void main(String[] a) {} }',
      'bin/javac': `#!/bin/sh\n[ "$1" = -version ] && exec echo javac 17.0.1\n${build}`,
      'bin/java': `#!/bin/sh\n[ "$1" = -version ] && exec echo 'openjdk version "${runtime}.0.1"'
        while [ "$1" != Days ]; do shift; done; shift; ${game}`,
    });
    for (const tool of ['javac', 'java']) chmodSync(join(cwd, 'bin', tool), 0o755);
    const env = { PATH: `${join(cwd, 'bin')}:${process.env.PATH}` };
    return marker([...FEW_CASES, '--each', 'class', '--out', 'marks', '--json'], [], { cwd, env });
  }
  const rowOf = ({ stdout }) => JSON.parse(stdout).submissions[0];

  test('a full disk gives no grade, and the next marking tries again', () => {
    const cwd = scratchFolder(onTestFinished);
    const build = 'echo "error while writing Days: No space left on device" >&2; exit 1';
    expect(rowOf(markWithJdk(cwd, { build }))).toMatchObject({
      grade: null,
      checkByHand: { part: 'all', reason: expect.stringContaining('The disk is full') },
    });
    expect(readFileSync(join(cwd, 'marks/feedback/one.txt'), 'utf8')).not.toContain('0/');
    expect(rowOf(markWithJdk(cwd, {})).grade).toBe(100);
  });

  test('a java that is older than javac stops the marking', () => {
    expect(markWithJdk(scratchFolder(onTestFinished), { runtime: 11 })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('java (version 11) is older than javac (version 17)'),
    });
  });

  test("a tool that the teacher's build lacks gives no grade", () => {
    const cwd = writeAll(scratchFolder(onTestFinished), { 'class/one/days.c': '' });
    const flags = ['--each', 'class', '--json', '--build', 'no-such-compiler days.c'];
    expect(rowOf(marker(flags, ['./days'], { cwd })).grade).toBeNull();
  });
});

test("the Gradescope script installs a JDK that can build today's Java", () => {
  const docs = readFileSync(join(root, 'docs/marking-a-class.md'), 'utf8');
  expect(Number(/apt-get install .*openjdk-(\d+)-jdk/.exec(docs)[1])).toBeGreaterThanOrEqual(25);
});
