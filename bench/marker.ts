import { copyFileSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import { root } from '../scripts/workspace.js';
import { node, peakMemory, race, ratio, run, scratch, scriptOf, type Figure } from './measure.ts';

const MARKER = scriptOf('days-marker');
const SOLUTION = readFileSync(join(root, 'bench', 'DaysOfTheYear.java'), 'utf8');
const CASES = join(scratch, 'cases');
const CLASS_SIZE = 4;
const XARGS = ['-P', `${availableParallelism()}`, '-L', '1', 'sh', '-c'];

/** Writes a folder for each student, as Moodle names it, and gives their paths. */
function writeClass(name: string, file: string, programs: string[]): string[] {
  return programs.map((program, index) => {
    const folder = join(scratch, name, `Student${index}_${index}_assignsubmission_file`);
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, file), program);
    return folder;
  });
}

function compiled(name: string, program: string): string {
  const [folder = ''] = writeClass(name, 'DaysOfTheYear.java', [program]);
  run('javac', ['DaysOfTheYear.java'], { cwd: folder });
  return folder;
}

/** Runs the exported cases in each folder, and compares nothing. The marker has two more. */
function runWithXargs(folders: string[]): void {
  const cases = readdirSync(CASES)
    .filter((name) => name.endsWith('.args'))
    .map((name) =>
      `${name.replace(/args$/, 'in')} ${readFileSync(join(CASES, name), 'utf8')}`.trim(),
    );
  const input = folders.flatMap((folder) => cases.map((line) => `"${folder}" ${line}`)).join('\n');
  const command = 'in=$1; shift; exec java -cp "$0" DaysOfTheYear "$@" <"$in"';
  run('xargs', [...XARGS, command], { cwd: CASES, input });
}

function oneProgram(): Figure {
  const folder = compiled('one', SOLUTION);
  const times = race(
    7,
    () => node([MARKER, 'java', 'DaysOfTheYear'], { cwd: folder }),
    () => runWithXargs([folder]),
  );
  return ratio('Marking a Java program / xargs -P', 1.4, ...times);
}

/** The same class with the sandbox and without it. */
function isolation(language: string, path: string, rounds: number, limit: number): Figure {
  const times = race(
    rounds,
    () => node([MARKER, '--each', path]),
    () => node([MARKER, '--each', path, '--no-sandbox']),
  );
  return ratio(`Marking ${CLASS_SIZE} ${language} programs / with --no-sandbox`, limit, ...times);
}

function javaClass(): Figure[] {
  const folders = writeClass(
    'java',
    'DaysOfTheYear.java',
    Array<string>(CLASS_SIZE).fill(SOLUTION),
  );
  const zip = join(scratch, 'class.zip');
  run('jar', ['--create', '--no-manifest', '--file', zip, '.'], { cwd: join(scratch, 'java') });
  const times = race(
    3,
    () => node([MARKER, '--each', zip]),
    () => {
      const input = folders.map((folder) => `"${folder}"`).join('\n');
      run('xargs', [...XARGS, 'exec javac "$0"/*.java'], { input });
      runWithXargs(folders);
    },
  );
  return [
    ratio(`Marking ${CLASS_SIZE} Java programs from a zip / javac and xargs -P`, 1, ...times),
    isolation('Java', zip, 3, 1.2),
  ];
}

function pythonClass(): Figure {
  const solution = readFileSync(join(root, 'apps', 'marker', 'test', 'days.py'), 'utf8');
  writeClass('python', 'days.py', Array<string>(CLASS_SIZE).fill(solution));
  // Python starts so quickly that bubblewrap's own start is a large share of each run.
  return isolation('Python', join(scratch, 'python'), 5, 1.35);
}

function accident(
  name: string,
  args: string[],
  limits: { seconds?: number; memory: number },
): Figure[] {
  const start = performance.now();
  const peak = peakMemory([MARKER, ...args], { status: 1 });
  const seconds = (performance.now() - start) / 1000;
  return [
    { name: `Marking ${name}`, value: seconds, unit: ' s', limit: limits.seconds },
    { name: `Peak memory, marking ${name}`, value: peak, unit: ' MiB', limit: limits.memory },
  ];
}

/** The programs that do not flood only print one wrong line, so that the class takes minutes less. */
function floodingClass(): Figure[] {
  const programs = Array.from({ length: 300 }, (_, index) =>
    index % 10 ? 'echo Hello' : 'exec yes',
  );
  const [first = ''] = writeClass('floods', 'days.sh', programs);
  const args = ['--each', dirname(first), '--json', 'sh', 'days.sh'];
  return accident('300 hand-ins, a tenth of them flooding', args, { memory: 250 });
}

/** All hand in the same program, so the first one's result can be saved for each of the others. */
function rerun(): Figure {
  const programs = Array<string>(300).fill(SOLUTION.replace("'s Turn", "'s turn"));
  const [first = ''] = writeClass('rerun', 'DaysOfTheYear.java', programs);
  const [out, worksheet] = [join(scratch, 'marks'), join(scratch, 'grades.csv')];
  const rows = programs.map((_, id) => `Participant ${id},Student${id},,-,`);
  const header = 'Identifier,Full name,Grade,Last modified (grade),Feedback comments';
  writeFileSync(worksheet, [header, ...rows].join('\n'));
  const mark = (...args: string[]): string =>
    node([MARKER, '--out', out, '--worksheet', worksheet, ...args], { status: 1 });
  const resultOf = (id: number): string => join(out, 'results', `Student${id} ${id}.json`);
  mark('--submission', first);
  for (const id of programs.keys()) copyFileSync(resultOf(0), resultOf(id));
  mark('--each', dirname(first));

  const start = performance.now();
  // A new slip cost changes every grade, so every file is written again.
  const told = mark('--each', dirname(first), '--slip-cost', '5');
  const value = (performance.now() - start) / 1000;
  if (!told.includes('(300 unchanged)')) throw new Error(told);
  return { name: 'A rerun on 300 hand-ins, with nothing to mark', value, unit: ' s', limit: 5 };
}

/** Needs a JDK, Python 3, and Linux with bubblewrap. */
export function marker(): Figure[] {
  node([MARKER, '--export', CASES]);
  const limits = { seconds: 20, memory: 200 };
  const spins = compiled(
    'spins',
    SOLUTION.replace(/System.*Input invalid.*/, 'while (day > 0) {}'),
  );
  return [
    oneProgram(),
    ...javaClass(),
    pythonClass(),
    ...accident('a program that hangs', ['sh', '-c', 'sleep 600'], limits),
    ...accident(
      'a program that hangs on every bad answer',
      ['java', '-cp', spins, 'DaysOfTheYear'],
      { ...limits, seconds: 75 },
    ),
    ...accident('a program that floods', ['yes'], limits),
    ...floodingClass(),
    rerun(),
  ];
}
