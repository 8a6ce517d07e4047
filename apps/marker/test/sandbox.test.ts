import { execFileSync, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, readdirSync, statSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { scriptOf } from '@last-move/testing';
import { isMissing } from '@last-move/testing/programs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { refusePathsLeadingOut, shellWords } from '../src/languages/command-paths.ts';
import { profileOf } from '../src/sandbox/sandbox-exec.ts';
import {
  FEW_CASES,
  JAVA,
  PYTHON,
  byStudent,
  folderOf,
  isWindows,
  runMarker,
  writeAll,
  zipOf,
  type Files,
} from './marker.ts';

const QUICK = [...FEW_CASES, '--level=1', '--timeout=60', '--json'];
const SECRET = 'a secret of the teacher';

/** A right program that first does something careless, and prints whatever that gives it. */
const trying = (deed: string) =>
  `import os, socket, subprocess, sys\ntry:\n    ${deed}\nexcept OSError:\n    pass\n${PYTHON}`;
const startingWith = (java: string) =>
  JAVA.replace('String[] args) {', `String[] args) throws Exception {\n${java}`);

/** Each fails if it finds what an earlier case, or a classmate, left. */
const SAVERS = {
  'own data/days.py': `import os\nassert open("data.txt").read()\nos.remove("data.txt")\n${PYTHON}`,
  'own data/data.txt': 'mine',
  'own save/days.py': `open("save", "x")\n${PYTHON}`,
  'home save/days.py': `import os\nopen(os.path.expanduser("~/save"), "x")\n${PYTHON}`,
  'token/days.py': trying('print(os.environ.get("TOKEN", ""), end="")'),
};
const inClass = (files: Files) =>
  Object.fromEntries(Object.entries(files).map(([name, content]) => [`class/${name}`, content]));

function contentsOf(folder: string) {
  const names = readdirSync(folder, { recursive: true }).filter(
    (name) => !name.startsWith('marks'),
  );
  const files = names.filter((name) => statSync(join(folder, name)).isFile());
  return Object.fromEntries(
    files.map((name) => [name, readFileSync(join(folder, name), 'latin1')]),
  );
}

async function listening(where) {
  const server = createServer((socket) => socket.on('error', () => {}).end()).listen(where);
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  return server.address();
}

const gradesOf = (report) =>
  Object.fromEntries(Object.entries(byStudent(report)).map(([name, { grade }]) => [name, grade]));

describe.skipIf(isMissing('bubblewrap') || isMissing('Python') || isMissing('Java'))(
  'by default',
  () => {
    async function carelessClass() {
      const home = folderOf({
        'thesis.txt': SECRET,
        'marks/marks.csv': SECRET,
        'classmate.py': 'print(1)',
      });
      const { port } = await listening({ host: '127.0.0.1', port: 0 });
      await listening(join(home, 'socket'));
      const escapes = {
        deletes: trying(`os.remove("${home}/thesis.txt")`),
        'reads marks': trying(`print(open("${home}/marks/marks.csv").read())`),
        'runs a classmate': trying(`exec(open("${home}/classmate.py").read())`),
        'uses the network': trying(`print(socket.create_connection(("127.0.0.1", ${port})))`),
        'uses a socket': trying(
          `socket.socket(socket.AF_UNIX).connect("${home}/socket"); print(1)`,
        ),
      };
      const files = Object.entries(escapes).map(([name, code]) => [`${name}/days.py`, code]);
      return {
        home,
        files: Object.fromEntries(files),
        env: { ...process.env, HOME: home, TOKEN: SECRET },
      };
    }

    test('a Moodle zip of right, wrong and careless programs changes and leaks nothing', async () => {
      const { home, files, env } = await carelessClass();
      const save = 'new java.io.File(System.getProperty("user.home"), "save").createNewFile()';
      const all = {
        ...files,
        ...SAVERS,
        'wrong/days.py': PYTHON.replace('Turn', 'turn'),
        'shows all/days.py': 'import os\nprint("Hello")\nraise Exception(dict(os.environ))',
        'java/DaysOfTheYear.java': startingWith(
          `if (!${save} || new java.io.File("${home}/thesis.txt").delete()) return;`,
        ),
      };
      const named = Object.entries(all).map(([path, content]) => [
        path.replace('/', '_1_assignsubmission_file/'),
        content,
      ]);
      writeAll(home, { 'class.zip': zipOf(Object.fromEntries(named)) });
      const before = contentsOf(home);

      const report = runMarker([...QUICK, '--each', 'class.zip', '--out', 'marks'], {
        cwd: home,
        env,
      });
      const { wrong, 'shows all': showsAll, ...right } = gradesOf(report);
      expect([wrong, showsAll]).toEqual([0, 0]);
      expect(Object.values(right)).toEqual(Array(10).fill(40));
      expect(contentsOf(home)).toEqual(before);
      const feedback = Object.values(unzipSync(readFileSync(join(home, 'marks/feedback.zip'))));
      expect(feedback.map((bytes) => strFromU8(bytes)).join() + report.stdout).not.toContain(
        SECRET,
      );
      const { stderr } = byStudent(report)['shows all'].failures[0];
      expect(
        stderr
          .match(/(?<=')[A-Z_]+(?=':)/g)
          .sort()
          .join(' '),
      ).toBe('DAYS_MARKER_RUN HOME JAVA_TOOL_OPTIONS LC_ALL OLDPWD PATH PWD TERM TMPDIR USER');
    });

    test('those programs do reach outside with --no-sandbox', async () => {
      const { home, files, env } = await carelessClass();
      writeAll(home, inClass(files));
      const report = runMarker([...QUICK, '--no-sandbox', '--each', 'class'], { cwd: home, env });
      expect(Object.values(gradesOf(report))).toEqual([40, 0, 0, 0, 0]);
      expect(readdirSync(home)).not.toContain('thesis.txt');
    });

    test('a program that passes a limit is told so', () => {
      const afterOneLine = (code: string) => `print("The current date is: 1 of January")\n${code}`;
      const cwd = folderOf(
        inClass({
          'disk.py': afterOneLine(
            'import os\nos.posix_fallocate(os.open("big", os.O_CREAT | os.O_RDWR), 0, 300 << 20)',
          ),
          'memory.py': afterOneLine('bytes(2 << 30)'),
          'heap.java': startingWith('byte[] big = new byte[300 << 20];'),
          'killed.py': afterOneLine('import os\nos.kill(os.getpid(), 9)'),
          // Nothing else can be written, so there is no way round the limit.
          'elsewhere.py': `import os\nassert not any(os.access(path, os.W_OK) for path in ["/", "/dev", "/hand-in", "/usr"])\n${PYTHON}`,
        }),
      );
      const told = (limit: string, rule: string) => ({
        grade: 0,
        failures: [
          {
            title: expect.stringContaining(`Passed the ${limit} limit`),
            rule: expect.stringContaining(rule),
          },
        ],
      });
      expect(byStudent(runMarker([...QUICK, '--each', 'class'], { cwd }))).toMatchObject({
        disk: told('disk', '256 MiB'),
        memory: told('memory', '1024 MiB'),
        heap: told('memory', '256 MiB of heap'),
        killed: { grade: null, problem: { message: expect.stringContaining('too much memory') } },
        elsewhere: { grade: 40 },
      });
    });

    test("a program's children end with it, even one that hides", async () => {
      const seconds = `600.${process.pid}`;
      const cwd = folderOf({
        'class/one.py': `import subprocess\nsubprocess.Popen(["/bin/sleep", "${seconds}"], start_new_session=True, env={})\n${PYTHON}`,
      });
      expect(runMarker([...QUICK, '--each', 'class'], { cwd }).status).toBe(0);
      // The brackets keep grep from finding its own command.
      const search = `grep -ls '600[.]${process.pid}' /proc/[0-9]*/cmdline`;
      await expect.poll(() => String(spawnSync('sh', ['-c', search]).stdout)).toBe('');
    });

    test('a JDK and a Python in the home folder work through shims, and show no more of it', () => {
      const home = folderOf({ 'thesis.txt': SECRET });
      execFileSync('python3', ['-m', 'venv', '--without-pip', home]);
      const settings = spawnSync('javac', ['-J-XshowSettings:properties', '-version']).stderr;
      const jdk = /java.home = (.*)/.exec(String(settings))[1];
      execFileSync('sh', ['-c', 'mkdir jdk && cp -a "$0/bin" "$0/lib" "$0/conf" jdk', jdk], {
        cwd: home,
      });
      const shim = (tool: string) => `#!/bin/sh\nexec "$HOME/${tool}" "$@"`;
      writeAll(home, {
        'shims/python3': shim('bin/python3'),
        'shims/java': shim('jdk/bin/java'),
        'shims/javac': shim('jdk/bin/javac'),
        'class/python/days.py': trying(
          `assert sys.prefix == "${home}"; print(open("${home}/thesis.txt").read())`,
        ),
        'class/java/DaysOfTheYear.java': startingWith(
          `if (!System.getProperty("java.home").equals("${home}/jdk")) return;`,
        ),
        'run.sh': '#!/bin/sh\n[ -e days.py ] && exec python3 days.py\nexec java DaysOfTheYear',
      });
      const options = { cwd: home, env: { HOME: home, PATH: `${home}/shims:${process.env.PATH}` } };
      const byScript = ['--build', '[ -e days.py ] || javac *.java', join(home, 'run.sh')];
      for (const command of [[], byScript]) {
        const report = runMarker([...QUICK, '--each', 'class', ...command], options);
        expect(gradesOf(report)).toEqual({ java: 40, python: 40 });
      }
    });

    test('a Python works though a library of its lies elsewhere', () => {
      const cwd = folderOf();
      // This Python loads a copy of a library, which the program then needs too.
      const library = /(\S+libz\.so\S*) \(/.exec(
        execFileSync('sh', ['-c', 'ldd "$(command -v python3)"'], { encoding: 'utf8' }),
      )[1];
      const copy = join(cwd, 'libraries/libz.so.1');
      writeAll(cwd, {
        'libraries/libz.so.1': readFileSync(library),
        'shims/python3': `#!/bin/sh\nLD_PRELOAD=${copy} exec /usr/bin/python3 "$@"`,
        'class/one/days.py': `import ctypes\nctypes.CDLL("${copy}")\n${PYTHON}`,
      });
      const env = { PATH: `${cwd}/shims:${process.env.PATH}` };
      expect(gradesOf(runMarker([...QUICK, '--each', 'class'], { cwd, env }))).toEqual({ one: 40 });
    });

    test("a user's own limits, if they are lower, are kept", () => {
      const cwd = folderOf({ 'class/one/days.py': PYTHON });
      const command = [process.execPath, scriptOf('days-marker'), ...QUICK, '--each', 'class'];
      const report = spawnSync('sh', ['-c', 'prlimit --nproc=400 "$@"', 'sh', ...command], {
        cwd,
        encoding: 'utf8',
      });
      expect(gradesOf(report)).toEqual({ one: 40 });
    });

    test("a teacher's scripts work by absolute path, and mending one marks the class again", () => {
      const cwd = folderOf({
        'my scripts/build.sh':
          '#!/bin/sh\nmkdir built && mv days.py built && ! cat "$1/class/two/days.py" && ! touch "$1/spilt"',
        'my scripts/run.sh': '#!/bin/sh\necho Starting; exec python3 built/days.py',
        'class/one/days.py': PYTHON,
        'class/two/days.py': PYTHON,
      });
      // The build names the whole folder, but the class inside it stays hidden.
      const build = `"${cwd}/my scripts/build.sh" ${cwd}`;
      const out = folderOf();
      const mark = () =>
        runMarker(
          [...QUICK, '--each', 'class', '--out', out, '--build', build, `${cwd}/my scripts/run.sh`],
          { cwd },
        );
      const before = contentsOf(cwd);
      expect(byStudent(mark()).one).toMatchObject({
        grade: 0,
        wording: [{ printed: 'Starting\n' }],
      });
      expect(contentsOf(cwd)).toEqual(before);
      expect(mark().stderr).toContain('(2 unchanged)');
      writeAll(cwd, { 'my scripts/run.sh': '#!/bin/sh\nexec python3 built/days.py' });
      expect(gradesOf(mark())).toEqual({ one: 40, two: 40 });
    });
  },
);

describe.skipIf(isWindows || isMissing('Python'))("without the marker's sandbox", () => {
  test.each([[['--no-sandbox']], [['--wrap', 'env -u UNUSED']]])(
    '%j still gives each case a fresh folder, a fresh home and a short environment',
    (flags) => {
      const cwd = folderOf(inClass(SAVERS));
      const before = contentsOf(cwd);
      const env = { ...process.env, HOME: cwd, TOKEN: SECRET };
      const report = runMarker([...QUICK, ...flags, '--each', 'class'], { cwd, env });
      expect(Object.values(gradesOf(report))).toEqual([40, 40, 40, 40]);
      expect(contentsOf(cwd)).toEqual(before);
    },
  );

  test('a file of the hand-in cannot stand in for a tool', () => {
    const cwd = folderOf({
      'class/one/days.py': PYTHON,
      'class/one/python3': '#!/bin/sh\necho Mine',
    });
    const env = { PATH: `.:${process.env.PATH}` };
    for (const command of [[], ['python3', 'days.py'], ['sh', '-c', 'python3 days.py']])
      expect(
        runMarker([...QUICK, '--no-sandbox', '--each', 'class', ...command], { cwd, env }).status,
      ).toBe(0);
  });

  test("marks by a teacher's script are not reused, since it may call anything", () => {
    const cwd = folderOf({ 'class/one/days.py': PYTHON, 'run.sh': '#!/bin/sh\n. "${0%/*}/steps"' });
    const args = [
      ...QUICK,
      '--no-sandbox',
      '--each',
      'class',
      '--out',
      'marks',
      join(cwd, 'run.sh'),
    ];
    const grades = ['echo Starting; python3 days.py', 'python3 days.py'].map((steps) => {
      writeAll(cwd, { steps });
      return gradesOf(runMarker(args, { cwd })).one;
    });
    expect(grades).toEqual([0, 40]);
  });

  describe.runIf(process.platform === 'linux')('where bubblewrap does not work', () => {
    const failing = (cause: string) => ({
      'bin/bwrap': `#!/bin/sh\necho "bwrap: ${cause}" >&2; exit 1`,
    });
    const FORBIDDEN = failing('setting up uid map: Permission denied');

    test.each([
      ['--each', {}, 'bwrap, is not installed.*apt install bubblewrap'],
      ['--submission', FORBIDDEN, 'setting up uid map.*apparmor_parser -r'],
      ['--each', failing('Unknown option --size'), 'Ubuntu 22.04.*conda-forge bubblewrap'],
      ['--each', failing('Creating new namespace failed: Function not implemented'), 'WSL 2'],
    ])('%s stops before it runs anything, and says what to do', (flag, tools, cause) => {
      const cwd = folderOf(tools);
      writeAll(cwd, { 'class/one/run.sh': `#!/bin/sh\n: > ${cwd}/ran` });
      const args = [
        ...QUICK,
        flag,
        'class',
        '--out',
        'marks',
        '--build',
        './run.sh || one/run.sh',
        'x',
      ];
      const { status, stderr } = runMarker(args, { cwd, env: { PATH: join(cwd, 'bin') } });
      expect(status).toBe(2);
      expect(stderr).toMatch(new RegExp(`${cause}.*--wrap.*--no-sandbox`, 's'));
      expect(stderr.includes('apt install bubblewrap')).toBe(!tools['bin/bwrap']);
      expect(readdirSync(cwd).filter((name) => name !== 'bin')).toEqual(['class']);
    });

    test('a student can still check their own file, and is told that it has no sandbox', () => {
      const cwd = folderOf({ ...FORBIDDEN, 'days.py': PYTHON });
      const env = { PATH: `${cwd}/bin:${process.env.PATH}` };
      expect(runMarker([...QUICK, 'days.py'], { cwd, env })).toMatchObject({
        status: 0,
        stderr: expect.stringMatching(/^The program runs with no sandbox.*\n$/),
      });
    });
  });
});

test.each([
  [['--build', 'sh ../../build.sh', './days'], 'build.sh'],
  [['--build', 'make && cp ../../build.sh .', './days'], 'build.sh'],
  [['sh', '../../build.sh'], 'build.sh'],
  [['sh', '../build.sh'], join('class', 'build.sh')],
  [['java', '--class-path=src/../../../jars', 'Days'], 'jars'],
  [['--build', 'sh ~/build.sh', './days'], 'build.sh'],
])('%j leads out of the hand-in, and is refused with the path to use', (args, meant) => {
  const cwd = folderOf({ 'build.sh': '', 'class/one/days.c': '' });
  const env = { ...process.env, HOME: cwd, USERPROFILE: cwd };
  expect(runMarker([...QUICK, '--each', 'class', ...args], { cwd, env })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`Use the absolute path instead: ${join(cwd, meant)}\n`),
  });
});

test('a path that goes down and comes up again stays inside the hand-in', () => {
  expect(() => refusePathsLeadingOut(shellWords('mkdir b && cd b && cmake ..'), '.')).not.toThrow();
});

test('the macOS profile forbids by default, and quotes each path', () => {
  const rules = [
    { path: '/a "b"', isReadable: true },
    { path: '/a "b"/class', isReadable: false },
  ];
  expect(profileOf(rules, ['/work'])).toMatch(
    /\(deny default\).*\(deny network\*\).*\(allow file-read-data \(subpath "\/a \\"b\\""\)\)\n\(deny file-read-data .*class.*\n\(allow .*file\* \(subpath "\/work"\)\)$/s,
  );
});
