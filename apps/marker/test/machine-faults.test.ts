import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { machineFault } from '../src/languages/machine-faults.ts';
import { FEW_CASES, MODEL_GAME, folderOf, isWindows, marker, writeAll } from './marker.ts';

test.each([
  [1, 'java.lang.UnsupportedClassVersionError: Days has been compiled by', 'older than the javac'],

  [1, 'bwrap: Creating new namespace failed', 'The sandbox failed: Creating new'],
  [137, '', 'too much memory'],
  ['SIGKILL', '', 'too much memory'],
  [1, "Days.java:7: error: ';' expected", undefined],
  [1, 'ValueError: invalid literal for int()', undefined],
])('the ending %s with %j is put down to the machine: %s', (ending, stderr, cause) => {
  expect(machineFault({ ending, stdout: '', stderr })).toEqual(
    cause && expect.stringContaining(cause),
  );
});

describe.skipIf(isWindows)('with a stand-in for the JDK', () => {
  const game = `exec "${process.execPath}" "${MODEL_GAME}" --target "2 Jan"`;

  function markWithJdk(cwd: string, build: string, report = '--json') {
    const settings = `java.home = ${cwd}/jdk\njava.specification.version = 17`;
    writeAll(cwd, {
      'one/Days.java': 'class Days { public static void main(String[] a) {} }',
      'jdk/bin/javac': `#!/bin/sh\ncase "$*" in *-version) exec echo '${settings}';; esac\n${build}`,
      'jdk/bin/java': `#!/bin/sh\n[ "$1" = -version ] && exit\n${game}`,
    });
    const env = { PATH: `${join(cwd, 'jdk/bin')}:${process.env.PATH}` };
    const flags = ['--no-sandbox', '--level=1', '--submission', 'one', '--out', 'marks', report];
    return marker([...FEW_CASES, ...flags], [], { cwd, env });
  }
  const rowOf = ({ stdout }) => JSON.parse(stdout);

  test('a full disk gives no grade, and the next marking tries again', () => {
    const cwd = folderOf();
    const build = 'echo "error while writing Days: No space left on device" >&2; exit 1';
    expect(rowOf(markWithJdk(cwd, build))).toMatchObject({
      grade: null,
      checkByHand: { part: 'all', reason: expect.stringContaining('The disk is full') },
    });
    expect(readFileSync(join(cwd, 'marks/feedback/one.txt'), 'utf8')).not.toContain('0/');
    expect(rowOf(markWithJdk(cwd, '')).grade).toBe(40);
  });

  const tooNew = 'echo "Days.java:7: error: cannot find symbol: Locale.of" >&2; exit 1';

  test('a failed build gives no grade, and names the JDK', () => {
    expect(rowOf(markWithJdk(folderOf(), tooNew))).toMatchObject({
      grade: null,
      checkByHand: { reason: expect.stringContaining('needs something newer than Java 17') },
      problem: { kind: 'build', output: expect.stringContaining('Locale.of') },
    });
  });

  test('on Gradescope a failed build scores 0, unless the machine is to blame', () => {
    const { score, output } = rowOf(markWithJdk(folderOf(), tooNew, '--gradescope'));
    expect([score, output]).toEqual([
      0,
      expect.stringMatching(/The program is in Days.java.*Locale.of/s),
    ]);
    expect(output).not.toContain('Ran ');
    expect(markWithJdk(folderOf(), 'kill -9 $$', '--gradescope')).toMatchObject({
      status: 2,
      stdout: '',
    });
  });

  test("a tool that the teacher's build lacks gives no grade", () => {
    const cwd = folderOf({ 'class/one/days.c': '' });
    const flags = [
      '--level=1',
      '--submission',
      'class/one',
      '--json',
      '--build',
      'no-such-compiler days.c',
    ];
    expect(rowOf(marker(flags, ['./days'], { cwd })).grade).toBeNull();
  });
});
