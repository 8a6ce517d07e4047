import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync, readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { isMissing } from '@last-move/testing/programs';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { FEW_CASES, JAVA, byStudent, crowdFor, folderOf, marker, pathTo, zipOf } from './marker.ts';

test('the hand-out has lines for the assignment, and a workflow that runs Check.java', () => {
  const folder = folderOf();
  marker(['--export', folder]);
  const [lines, workflow] = ['assignment.txt', '.github/workflows/check.yml'].map((file) =>
    readFileSync(join(folder, file), 'utf8'),
  );
  for (const text of [lines, workflow]) expect(text).toContain('java Check.java');
  // An action from before version 5 needs the retired Node 20.
  expect(workflow).not.toMatch(/@v[1-4]\b/);
});

const QUICK_START = ['-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC'];

const java = (cwd: string, ...args: string[]) =>
  spawnSync('java', [...QUICK_START, ...args], { cwd, encoding: 'utf8' });

describe.skipIf(isMissing('Java'))('Check.java', () => {
  // A variant, with a text that needs every kind of escape in Java.
  const ERROR = 'Non, "réessayez" \\u0041 $& {!';
  const folder = folderOf({ texts: `invalid: ${ERROR}` }, afterAll);
  const VARIANT = [...FEW_CASES, '--messages', join(folder, 'texts')];
  const RIGHT = JAVA.replace('"Input invalid, please try again!"', () => JSON.stringify(ERROR));

  // It is compiled once, for Java 11, to spare each test the time.
  beforeAll(() => {
    marker([...VARIANT, '--export', folder]);
    const strictly = ['--release', '11', '-encoding', 'US-ASCII', '-Xlint:all,-options', '-Werror'];
    const quickly = [...QUICK_START.map((option) => `-J${option}`), '-XDstringConcat=inline'];
    const sources = ['-d', '.', 'Check.java', pathTo('CheckEach.java')];
    execFileSync('javac', [...quickly, ...strictly, ...sources], { cwd: folder });
  });

  const check = (cwd: string, ...args: string[]) => java(cwd, '-cp', folder, 'Check', ...args);

  test('passes a right program with nothing but `java Check.java`, and leaves no file', () => {
    const files = {
      'Check.java': readFileSync(join(folder, 'Check.java')),
      'DaysOfTheYear.java': RIGHT,
    };
    const cwd = folderOf(files);
    const { status, stdout } = spawnSync('java', ['Check.java', '--level', '1'], {
      cwd,
      encoding: 'utf8',
    });
    expect(stdout).toContain('Level 1: 3/3 passed');
    expect(status).toBe(0);
    expect(readdirSync(cwd)).toEqual(Object.keys(files));
  });

  test('gives the exact marks that the marker gives, which ignores it in a hand-in', () => {
    const cwd = folderOf({
      'Check.java': readFileSync(join(folder, 'Check.java')),
      'DaysOfTheYear.java': RIGHT.replace('return text.matches', 'text.charAt(0);\n$&').replace(
        ': 0;',
        ': text.equals("1.5") ? 2 : 0;',
      ),
    });
    const { status, stdout } = check(cwd);
    const marked = marker([...VARIANT, '--submission', cwd]).stdout;
    const marks = (report: string) => report.match(/^Level.*\w/gm);
    expect(marks(stdout)).toEqual(marks(marked));
    expect(marks(stdout).map((line) => line.split(' ').at(-1))).toEqual([
      'passed',
      'FAILED',
      'FAILED',
    ]);
    expect(status).toBe(1);
    expect(marked).not.toContain('Check.java');
  });

  test('points at the first difference, and can show that game again', () => {
    const cwd = folderOf({ 'DaysOfTheYear.java': RIGHT.replace('Which day', 'What day') });
    const report = check(cwd, '--level', '1').stdout.replaceAll('\r', '');
    expect(report).toContain(`Level 1: 0/3 FAILED\n\nCase 1 (level 1)`);
    expect(report).toContain(`  Where      after answer 1, "day"
  Expected   "Which day do you want to pick: "
  Printed    "What day do you want to pick: The current date is: 2 of January\\n"
                ^
  Reproduce  java Check.java --case 1`);
    expect(check(cwd, '--case', '1').stdout).toMatch(/\(day or month\): day\s.*What day/s);
  });

  const starting = (code: string, source = RIGHT) =>
    source.replace('String[] args) {', () => `String[] args) throws Exception { ${code};`);
  const reading = (path: string) => starting(`new java.io.FileReader(${path})`);
  const loading = (name: string) =>
    starting(`DaysOfTheYear.class.getResource("${name}").getPath()`);
  const words = (turn: string) => `class Words { static String TURN = "'s ${turn}!"; }`;
  const USES_WORDS = RIGHT.replace(`"'s Turn!"`, 'Words.TURN');

  /** Each has the number of level 1's three cases that its student's own run would pass. */
  const LAYOUTS = {
    'several files, with a draft': [
      3,
      {
        'src/app/Start (1).java': Buffer.from(
          `package app; import rules.Game;
        public class Start { public static void main(String[] année) throws Exception {
          new java.io.FileReader("data/names.txt");
          if (new java.io.File("save").createNewFile()) Game.play(année); } }`,
          'latin1',
        ),
        'src/rules/Game.java': `\ufeffpackage rules;\n${RIGHT.replace('class DaysOfTheYear', 'class Game').replace('void main', 'void play')}`,
        'src/Draft.java': 'class Draft { not Java }',
        'data/names.txt': '',
      },
    ],
    'data in the project folder': [
      3,
      { 'Days/src/DaysOfTheYear.java': reading('"months.txt"'), 'Days/months.txt': '' },
    ],
    'a path that is joined': [
      3,
      {
        'Days/src/DaysOfTheYear.java': reading('"src/" + "months.txt"'),
        'Days/src/months.txt': '',
      },
    ],
    'a path for Windows': [
      3,
      { 'DaysOfTheYear.java': reading('"data\\\\months.txt"'), 'Data/Months.txt': '' },
    ],
    'a resource beside the source': [
      3,
      { 'src/DaysOfTheYear.java': loading('months.txt'), 'src/months.txt': '' },
    ],
    "Maven's resources": [
      3,
      {
        'src/main/java/app/DaysOfTheYear.java': `package app; ${loading('/months.txt')}`,
        'src/main/resources/months.txt': '',
      },
    ],
    'a stale backup': [
      3,
      {
        'src/DaysOfTheYear.java': USES_WORDS,
        'src/Words.java': words('Turn'),
        'backup/Words.java': words('go'),
        'backup/DaysOfTheYear.java': RIGHT.replace('Turn', 'go'),
      },
    ],
    'a second download': [
      3,
      {
        'DaysOfTheYear.java': RIGHT.replace('Turn', 'go'),
        'DaysOfTheYear (1).java': `\ufeff${RIGHT}`,
        'DaysOfTheYear.class': 'stale',
      },
    ],
    "a friend's program": [
      0,
      {
        'DaysOfTheYear.java': RIGHT.replace('Turn', 'go'),
        'Friend.java': RIGHT.replace('class DaysOfTheYear', 'class Friend'),
      },
    ],
  };

  describe('and the marker agree on', () => {
    const zips = Object.entries(LAYOUTS).map(([name, [, files]]) => [`${name}.zip`, zipOf(files)]);
    const handIns = folderOf(Object.fromEntries(zips), afterAll);
    const folders = Object.values(LAYOUTS).map(([, files]) => folderOf(files, afterAll));
    const here = folderOf({}, afterAll);
    let marked, checked;
    beforeAll(() => {
      marked = byStudent(marker([...VARIANT, '--level=1', '--json', '--each', handIns]));
      const { stdout } = java(here, '-cp', folder, 'CheckEach', ...folders);
      const marks = stdout.match(/(?<=Level 1: )\d(?=\/3)/g).map(Number);
      checked = Object.fromEntries(Object.keys(LAYOUTS).map((name, at) => [name, marks[at]]));
    });

    test.each(Object.entries(LAYOUTS))('%s', (name, [passed]) => {
      expect(marked[name]).toMatchObject({ checkByHand: null, levels: { 1: { passed } } });
      expect(checked[name]).toBe(passed);
    });

    test('which program to grade, and the marker names the other', () => {
      expect(marked['a second download'].ran.passedOver).toEqual([
        'a second download.zip/DaysOfTheYear.java',
      ]);
      expect(marked["a friend's program"]).toMatchObject({
        grade: 0,
        remark: expect.stringContaining('Friend.java would do better'),
      });
    });
  });

  test('fails a program in which a blank line costs a turn', () => {
    const passing = `if (answer.isEmpty()) System.out.println("The current date is: 1 of January\\nIt is Player 2's Turn!");`;
    const source = RIGHT.replace('if (isGood', `${passing} $&`);
    const cwd = folderOf({ 'DaysOfTheYear.java': source });
    expect(check(cwd, '--case', '10').stdout).toContain('It named the wrong player');
  });

  test.runIf(process.platform === 'linux')(
    'does not count the time spent waiting for a processor',
    () => {
      const moveTo = (processors: string) =>
        `new ProcessBuilder("taskset", "-acp", "${processors}", "" + ProcessHandle.current().pid()).start().waitFor()`;
      // For twice its limit it wants to compute, but gets only a small share of the processor.
      const { processor, crowd } = crowdFor(2);
      const compute = `new ProcessBuilder("sh", "-c", "${crowd}").start().waitFor();
      ${moveTo(processor)};
      for (long end = System.nanoTime() + 2_000_000_000L; System.nanoTime() < end;);
      ${moveTo(`0-${cpus().length - 1}`)}`;
      const cwd = folderOf({
        'Check.java': readFileSync(join(folder, 'Check.java'), 'utf8').replace(
          'SECONDS = 60',
          'SECONDS = 1',
        ),
        'DaysOfTheYear.java': starting(compute),
      });
      const { stdout } = java(cwd, 'Check.java', '--case', '1');
      expect(stdout).toContain('Case 1 passed');
    },
  );

  const withMain = (name: string) => `class ${name} { public static void main(String[] a) {} }`;

  test.each([
    [
      { 'DaysOfTheYear.java': RIGHT.replace('day = 1;', 'day = 1') },
      [],
      /does not compile.*java:8: error/s,
    ],
    [{ 'A.java': withMain('A'), 'B.java': withMain('B') }, [], /Several files.*A.java, B.java/],
    [{}, [], /no Java file with a main method/],
    [{}, ['--level', '4'], /from 1 to 3/],
  ])('says why it cannot check (%#)', (files, args, cause) => {
    expect(check(folderOf(files), ...args)).toMatchObject({
      status: 2,
      stdout: expect.stringMatching(cause),
    });
  });

  test('stops a program that prints without end', () => {
    const cwd = folderOf({
      'A.java': withMain('A').replace('{}', '{ while (true) System.out.println("Again"); }'),
    });
    expect(check(cwd, '--case', '1')).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('printed without end'),
    });
  });
});
