import { execSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { isMissing } from '@last-move/testing/programs';
import { describe, expect, test } from 'vitest';
import { decode } from '../src/common/decode.ts';
import {
  FEW_CASES,
  JAVA,
  PYTHON,
  byStudent,
  folderOf,
  isWindows,
  marker,
  runMarker,
  zipOf,
  type Files,
} from './marker.ts';

const windows1252 = (text: string) => Buffer.from(text, 'latin1');

test('a source in Windows-1252 keeps the characters that Latin-1 lacks', () => {
  expect(decode(windows1252('\x93é\x80\x94'))).toBe('“é€”');
});

function markClass(handIns: Record<string, Files>) {
  const zips = Object.entries(handIns).map(([name, files]) => [`${name}.zip`, zipOf(files)]);
  const folder = folderOf({
    'class.zip': zipOf(Object.fromEntries(zips)),
  });
  return byStudent(
    marker([...FEW_CASES, '--level=1', '--json', '--each', join(folder, 'class.zip')]),
  );
}

const opening = (path: string) => `open(${path})\n${PYTHON}`;

const passedFrom = (source: string) => ({ passed: true, problem: null, ran: { source } });

describe.skipIf(isMissing('Java'))('Java', () => {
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
      starter: { grade: 0, remark: expect.stringContaining('Game.java would do better') },
      eclipse: passedFrom('eclipse.zip/inner.zip/src/Coursework.java'),
      console: { problem: { kind: 'no-console' }, failures: [], checkByHand: { part: 'logic' } },
      broken: {
        grade: null,
        problem: { kind: 'build', output: expect.stringMatching(/^DaysOfTheYear.java:8/) },
      },
    });
  });

  test('is marked by its name alone, with the sources beside it, and is built in a copy', () => {
    const cwd = folderOf({
      'DaysOfTheYear.java':
        'class DaysOfTheYear { public static void main(String[] a) { Game.main(a); } }',
      'Game.java': JAVA.replace('class DaysOfTheYear', 'class Game'),
    });
    const args = ['DaysOfTheYear.java', '--level', '1', '--timeout', '60', ...FEW_CASES];
    expect(runMarker(args, { cwd })).toMatchObject({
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
        : {
            grade: null,
            checkByHand: { reason: expect.stringContaining(`newer than Java ${version}`) },
          },
    );
  });
});

test.each([
  ['Days.java', JAVA, 'no JDK'],
  ['days.py', PYTHON, 'no Python 3'],
])("a missing tool for %s is the teacher's error", (name, source, cause) => {
  const folder = folderOf({ [name]: source });
  expect(marker(['--no-sandbox', '--each', folder], [], { env: { PATH: folder } })).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});

describe.skipIf(isMissing('Python'))('Python', () => {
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
        tooNew: { 'days.py': `from itertools import invented_next_year\n${PYTHON}` },
        friend: { 'DaysOfTheYear.py': PYTHON.replace('Turn', 'turn'), 'from_my_friend.py': PYTHON },
        unbuilt: { 'DaysOfTheYear.py': 'input(', 'game.py': PYTHON },
        namedModule: {
          'DaysOfTheYear.py': PYTHON.replace(/if __name__[^]*/, 'N = len(NAMES)'),
          'main.py': 'import DaysOfTheYear\nDaysOfTheYear.main()',
        },
        dataAbove: { 'cw/src/days.py': opening('"data/months.txt"'), 'cw/data/months.txt': '' },
        dataJoined: {
          'src/days.py': opening('"data" + "/" + "months.txt"'),
          'data/Months.txt': '',
        },
        onWindows: { 'days.py': opening('"months.txt"'), 'Months.txt': '' },
        scrap: { 'days.py': PYTHON.replace('Turn', 'turn'), 'scrap.py': 'input(' },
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
      tooNew: {
        grade: null,
        problem: {
          kind: 'crashes-at-start',
          message: expect.stringContaining('on Python 3.'),
        },
      },
      friend: {
        grade: 0,
        ran: { source: 'friend.zip/DaysOfTheYear.py' },
        remark: expect.stringContaining('from_my_friend.py would do better'),
      },
      unbuilt: { passed: true, remark: expect.stringContaining('DaysOfTheYear.py does not build') },
      namedModule: passedFrom('namedModule.zip/main.py'),
      dataAbove: { passed: true, ran: { command: ['python3', 'src/days.py'] } },
      dataJoined: { passed: true },
      onWindows: {
        passed: true,
        notes: [{ message: expect.stringMatching(/"months.txt".*"Months.txt".*Windows/) }],
      },
      scrap: { grade: 0, ran: { source: 'scrap.zip/days.py' } },
      package: passedFrom('package.zip/days/__main__.py'),
      broken: {
        grade: null,
        problem: { kind: 'build', output: expect.stringContaining('SyntaxError') },
      },
    });
  });

  test.skipIf(isWindows)('in another folder can be run as the report says', () => {
    const cwd = folderOf({
      'week 9/days.py': PYTHON.replace('Turn', 'turn'),
    });
    const args = ['week 9/days.py', '--json', '--level', '1', '--timeout', '60', ...FEW_CASES];
    const [{ reproduce }] = JSON.parse(runMarker(args, { cwd }).stdout).failures;
    expect(execSync(reproduce, { cwd, encoding: 'utf8' })).toContain("Player 1's turn!");
  });

  test.skipIf(isWindows)('that is named alone finds its data above its folder', () => {
    const cwd = folderOf({
      'cw/src/days.py': opening('"data/months.txt"').replace('Turn', 'turn'),
      'cw/data/months.txt': '',
    });
    const args = ['cw/src/days.py', '--json', '--level=1', '--timeout=60', ...FEW_CASES];
    const { logic, failures } = JSON.parse(runMarker(args, { cwd }).stdout);
    expect(logic[1].passed).toBe(3);
    expect(execSync(failures[0].reproduce, { cwd, encoding: 'utf8' })).toContain('winner');
  });

  test('is given the data file that it names, and nothing else that lies beside it', () => {
    const reads = `import os\nassert open("names.txt").read() and not os.path.exists("diary" + ".txt")\n`;
    const cwd = folderOf({ 'days.py': reads + PYTHON, 'names.txt': 'a', 'diary.txt': 'b' });
    expect(runMarker(['days.py', '--level=1', '--timeout=60', ...FEW_CASES], { cwd }).status).toBe(
      0,
    );
  });
});
