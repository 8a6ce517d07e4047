import { execSync } from 'node:child_process';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { root, runCommand, scratchFolder } from '@last-move/testing';
import { FEW_CASES, lacks, marker, writeAll, zipOf, type Files } from './marker.ts';

// Both solutions are changed to end on 2 January, so that each layout costs only a few runs.
const JAVA = readFileSync(join(root, 'bench/DaysOfTheYear.java'), 'utf8')
  .replace('day == 31 && month == 12', 'day == 2')
  .replace('month < 12', 'false')
  .replace('month <= 12 &&', 'month == 1 && day <= 2 &&');
const PYTHON = readFileSync(new URL('days.py', import.meta.url), 'utf8').replace(
  '(31, 12)',
  '(2, 1)',
);

const windows1252 = (text: string) => Buffer.from(text, 'latin1');

function markClass(handIns: Record<string, Files>, flags: string[] = []) {
  const zips = Object.entries(handIns).map(([name, files]) => [`${name}.zip`, zipOf(files)]);
  const folder = writeAll(scratchFolder(onTestFinished), {
    'class.zip': zipOf(Object.fromEntries(zips)),
  });
  const { stdout } = marker([
    ...FEW_CASES,
    '--level=1',
    ...flags,
    '--json',
    '--each',
    join(folder, 'class.zip'),
  ]);
  return Object.fromEntries(JSON.parse(stdout).submissions.map((row) => [row.student, row]));
}

const passedFrom = (source: string) => ({ passed: true, problem: null, ran: { source } });

describe.skipIf(lacks('javac', '-version'))('Java', () => {
  test('is found, built and run, however it is laid out', () => {
    const hello =
      'public class Main { public static void main(String[] a) { System.out.println("Hi"); } }';
    const unitTest = 'import org.junit.Test; public class DaysOfTheYearTest { @Test void a() {} }';
    const renamed = JAVA.replace('class DaysOfTheYear', 'class Game');
    expect(
      markClass({
        maven: {
          'days/pom.xml': '<project/>',
          'days/src/main/java/org/days/App.java': `package org.days; import org.rules.Game;
            public class App { public static void main(String[] a) { Game.play(a); } }`,
          'days/src/main/java/org/rules/Game.java': `package org.rules;\n${renamed.replace('void main', 'void play')}`,
          'days/src/test/java/DaysOfTheYearTest.java': unitTest,
        },
        eclipse: {
          'inner.zip': zipOf({
            'src/module-info.java': 'module days {}',
            'src/Main.java': hello,
            'src/Scratch.java': 'class Scratch { not Java }',
            'src/Coursework.java': windows1252(`// Élève\n${renamed}`),
            'bin/Game.class': 'stale',
            '__MACOSX/src/._Coursework.java': '\0',
          }),
        },
        downloads: {
          'DaysOfTheYear.java': JAVA.replace('Turn!', 'go'),
          'DaysOfTheYear (1).java': `\ufeff${JAVA}`,
          'DaysOfTheYear.class': 'stale',
        },
        starter: {
          'DaysOfTheYear.java': hello.replace('Main', 'DaysOfTheYear'),
          'Game.java': renamed,
        },
        console: {
          'DaysOfTheYear.java': JAVA.replace('INPUT.nextLine()', 'System.console().readLine()'),
        },
        broken: { 'DaysOfTheYear.java': JAVA.replace('int day = 1;', 'int day = 1') },
      }),
    ).toMatchObject({
      maven: { passed: true, ran: { command: ['java', 'org.days.App'] } },
      starter: passedFrom('starter.zip/Game.java'),
      eclipse: passedFrom('eclipse.zip/inner.zip/src/Coursework.java'),
      downloads: { passed: true, ran: { passedOver: ['downloads.zip/DaysOfTheYear.java'] } },
      console: { problem: { kind: 'no-console' }, failures: [], checkByHand: { part: 'logic' } },
      broken: {
        grade: 0,
        problem: { kind: 'build', output: expect.stringMatching(/^DaysOfTheYear.java:8/) },
      },
    });
  });

  test('is marked by its name alone, with the sources beside it, and is built in a copy', () => {
    const cwd = writeAll(scratchFolder(onTestFinished), {
      'DaysOfTheYear.java':
        'class DaysOfTheYear { public static void main(String[] a) { Game.main(a); } }',
      'Game.java': JAVA.replace('class DaysOfTheYear', 'class Game'),
    });
    const args = ['DaysOfTheYear.java', '--level', '1', '--timeout', '60', ...FEW_CASES];
    expect(runCommand('days-marker', args, { cwd })).toMatchObject({
      status: 0,
      stdout: 'Level 1: 3/3 passed\n\nRan java DaysOfTheYear, from DaysOfTheYear.java\n',
    });
    expect(readdirSync(cwd)).toEqual(['DaysOfTheYear.java', 'Game.java']);
  });

  test('with no class passes on Java 25, and has no grade on an older JDK', () => {
    const compact = JAVA.replace('public class DaysOfTheYear {', 'public record Unused() {}')
      .replace('public static void main', 'void main')
      .replaceAll('static ', '')
      .replace(/.*new Scanner.*/, '')
      .replace('INPUT.nextLine()', 'IO.readln()')
      .replace(/}\s*$/, '');
    const sample = 'public class Main { public static void main(String[] a) {} }';
    const { one } = markClass({ one: { 'my game (1).java': compact, 'Main.java': sample } });
    const version = Number(/\d+/.exec(execSync('javac -version 2>&1').toString())[0]);
    expect(one.ran.source).toBe('one.zip/my game (1).java');
    expect(one).toMatchObject(
      version >= 25
        ? { grade: 100 }
        : { grade: null, checkByHand: { reason: expect.stringContaining('Try Java 25') } },
    );
  });
});

test.each([
  ['Days.java', JAVA, 'no JDK'],
  ['days.py', PYTHON, 'no Python 3'],
])("a missing tool for %s is the teacher's error", (name, source, cause) => {
  const folder = writeAll(scratchFolder(onTestFinished), { [name]: source });
  expect(marker(['--each', folder], [], { env: { PATH: folder } })).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});

describe.skipIf(lacks('python3', '--version'))('Python', () => {
  test('is found and run, however it is laid out', () => {
    expect(
      markClass({
        accents: { 'cw (2).py': windows1252(`# Élève\n${PYTHON}`), 'cw.py': 'input()' },
        modules: {
          'src/game.py': `\ufeff${PYTHON.replace(/if __name__[^]*/, '')}`,
          'src/start.py': 'import game\ngame.main()',
          'src/test_game.py': 'import unittest, game',
          '.venv/lib/main.py': 'input()',
        },
        package: {
          'days/__init__.py': '',
          'days/rules.py': PYTHON,
          'days/__main__.py': 'from .rules import main\nmain()',
        },
        reexported: {
          'main.py': 'from game import main\nmain()',
          'game/__init__.py': 'from .play import main',
          'game/play.py': PYTHON.replace(/if __name__[^]*/, ''),
        },
        manyModules: {
          ...Object.fromEntries([1, 2, 3, 4].map((n) => [`m${n}.py`, `def ask():\n    input()`])),
          'rules.py': `import m1, m2, m3, m4\n${PYTHON.replace(/if __name__[^]*/, '')}`,
          'cw.py': 'from rules import main\nmain()',
        },
        classBody: {
          'cw.py': `class Game:\n    import rules\n    rules.main()`,
          'rules.py': PYTHON.replace(/if __name__[^]*/, ''),
          'lab.py': 'input()',
        },
        checked: { 'days.py': PYTHON, 'check.py': 'import days\nprint("ok")' },
        drafts: {
          'a.py': PYTHON.replace('Turn', 'long turn'),
          'b.py': PYTHON,
          'main.py': 'input()',
        },
        untidy: {
          'days.py': 'open("data", "w").write("spoilt")\ninput()',
          'game.py': `assert not open("data").read()\n${PYTHON}`,
          data: '',
        },
        labs: {
          ...Object.fromEntries([1, 2, 3, 4].map((n) => [`ex${n}.py`, 'input()'])),
          'test.py': PYTHON,
        },
        levels: { 'days.py': 'input()', 'level3/days.py': PYTHON },
        backedUp: { 'days.py': 'input()', 'old/game.py': PYTHON },
        redownloaded: { 'game (1).py': PYTHON, 'main (1).py': 'import game\ngame.main()' },
        besideJava: {
          'days.py': PYTHON,
          'Hi.java': 'class Hi { static void main(String[] a) {} }',
        },
        selfTesting: { 'cw.py': `import unittest, dates\n${PYTHON}`, 'dates.py': '' },
        broken: { 'days.py': 'print "Hello"' },
      }),
    ).toMatchObject({
      accents: passedFrom('accents.zip/cw (2).py'),
      modules: passedFrom('modules.zip/src/start.py'),
      reexported: passedFrom('reexported.zip/main.py'),
      manyModules: { passed: true, ran: { source: 'manyModules.zip/cw.py' } },
      classBody: passedFrom('classBody.zip/cw.py'),
      checked: { passed: true, ran: { passedOver: ['checked.zip/check.py'] } },
      drafts: passedFrom('drafts.zip/b.py'),
      untidy: passedFrom('untidy.zip/game.py'),
      labs: passedFrom('labs.zip/test.py'),
      levels: passedFrom('levels.zip/level3/days.py'),
      backedUp: { passed: false, ran: { source: 'backedUp.zip/days.py' } },
      redownloaded: passedFrom('redownloaded.zip/main (1).py'),
      besideJava: passedFrom('besideJava.zip/days.py'),
      selfTesting: passedFrom('selfTesting.zip/cw.py'),
      package: passedFrom('package.zip/days/__main__.py'),
      broken: {
        grade: 0,
        problem: { kind: 'build', output: expect.stringContaining('SyntaxError') },
      },
    });
  });

  test.skipIf(process.platform === 'win32')(
    'in another folder can be run as the report says',
    () => {
      const cwd = writeAll(scratchFolder(onTestFinished), {
        'week 9/days.py': PYTHON.replace('Turn', 'turn'),
      });
      const args = ['week 9/days.py', '--json', '--level', '1', '--timeout', '60', ...FEW_CASES];
      const [{ reproduce }] = JSON.parse(runCommand('days-marker', args, { cwd }).stdout).failures;
      expect(execSync(reproduce, { cwd, encoding: 'utf8' })).toContain("Player 1's turn!");
    },
  );

  const docs = readFileSync(join(root, 'docs/marking-a-class.md'), 'utf8');
  const sandbox = /--wrap "(bwrap .*?)"/.exec(docs)[1];
  const hasNoSandbox =
    process.platform !== 'linux' || lacks('bwrap', '--ro-bind', '/', '/', 'true');

  test.skipIf(hasNoSandbox)("runs inside the docs' sandbox, and cannot write outside it", () => {
    const outside = scratchFolder(onTestFinished);
    const spill = `try: open(${JSON.stringify(join(outside, 'spilt'))}, 'w')\nexcept OSError: pass\n`;
    const handIns = { careless: { 'days.py': spill + PYTHON } };
    expect(markClass(handIns, ['--wrap', sandbox]).careless.passed).toBe(true);
    expect(readdirSync(outside)).toEqual([]);
    markClass(handIns);
    expect(readdirSync(outside)).toEqual(['spilt']);
  });
});
