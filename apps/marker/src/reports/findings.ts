import { argsOf, inputOf, type Script } from '../cases/case.ts';
import type { Failure } from '../mark.ts';
import type { Program } from '../program.ts';
import { describeEnding } from '../run.ts';
import { hasFullMarks, levelsOf, type Levels, type Submission } from '../submissions.ts';

// A marked submission as plain data. This is the JSON report, and the others are worded from it.

export interface FailureReport {
  level: number;
  kind: string;
  rule: string;
  cases: string[];
  args: string[];
  input: string;
  reproduce: string;
  answersRead: number;
  expected: string;
  printed: string;
  ending: string;
  stderr: string;
}

export interface Findings {
  name: string;
  passed: boolean;
  levels: Levels;
  /** What spoils the whole marking, where something does. */
  problem: { kind: string; message: string; output: string } | null;
  failures: FailureReport[];
  notes: { topic: string; message: string }[];
}

const LONGEST_OUTPUT = 2000;
const isWindows = process.platform === 'win32';

/** For a POSIX shell, or on Windows for PowerShell. */
function shellWord(word: string): string {
  if (!isWindows && /^[\w./:=+,@-]+$/.test(word)) return word;
  return `'${word.replaceAll("'", isWindows ? "''" : "'\\''")}'`;
}

function reproduction({ command, folder }: Program, script: Script): string {
  const program = [...command, ...argsOf(script)].map(shellWord).join(' ');
  const typed = script.answers.map(shellWord);
  const line = isWindows
    ? `${typed.join(',')} | & ${program}`
    : `printf '%s\\n' ${typed.join(' ')} | ${program}`;
  if (folder === '.') return line;
  return isWindows
    ? `cd -LiteralPath ${shellWord(folder)}; ${line}`
    : `(cd -- ${shellWord(folder)} && ${line})`;
}

export function failureReport(
  program: Program,
  { level, cases, script, fault }: Failure,
): FailureReport {
  const { kind, rule, answersRead, expected, printed, run } = fault;
  return {
    level,
    kind,
    rule: rule.words,
    cases: cases.map(({ name }) => name),
    args: argsOf(script),
    input: inputOf(script),
    reproduce: reproduction(program, script),
    answersRead,
    expected,
    printed,
    ending: describeEnding(run.ending),
    stderr: run.stderr.slice(0, LONGEST_OUTPUT),
  };
}

function problemOf({ obstacle, whenTyped, results }: Submission): Findings['problem'] {
  if (obstacle) return { ...obstacle, output: obstacle.output.slice(0, LONGEST_OUTPUT) };
  if (whenTyped) {
    const message = `It ${whenTyped} when typed to, but loses piped input. It probably opens a new reader (such as a Scanner) for each turn or question, and the first one swallows every line. Open one reader, once. --typed marks it as if typed to, and shows any other faults.`;
    return { kind: 'loses-piped-input', message, output: '' };
  }
  const skipped = results.filter(({ run }) => !run).length;
  const message = `It hung on the first case of every level, so ${skipped} cases were failed without a run. If it is only slow, raise --timeout.`;
  return skipped > 0 ? { kind: 'always-hangs', message, output: '' } : null;
}

export function findingsOf(submission: Submission): Findings {
  const { name, program, failures, notes } = submission;
  return {
    name,
    passed: hasFullMarks(submission),
    levels: levelsOf(submission),
    problem: problemOf(submission),
    failures: failures.map((failure) => failureReport(program, failure)),
    notes,
  };
}
