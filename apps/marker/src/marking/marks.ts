import { countOf } from '@last-move/engine/text';
import { MESSAGE_NAMES, argsOf, inputOf, type Case } from '../cases/case.ts';
import { commonLength, groupsOf, sum } from '../common/lists.ts';
import type { Identity } from '../hand-ins/sites.ts';
import type { Ran } from '../languages/plan.ts';
import { UNCLEAR, hasSoundLogic, type Failure, type Result } from '../logic/judge.ts';
import { describeEnding } from '../running/run.ts';
import { failuresIn } from './failures.ts';
import { hintFor } from './hints.ts';
import type { Outcome } from './play.ts';
import { inPowerShell, inShell } from './reproduce.ts';

// A program's marks as plain data. This is the JSON report, and the others are worded from it.

export interface FailureReport extends Pick<
  Failure,
  'kind' | 'title' | 'rule' | 'cases' | 'printed'
> {
  level: number;
  ruleId: Failure['id'];
  isWording: boolean;
  /** A likely cause. */
  hint: string | null;
  args: string[];
  input: string;
  reproduce: string;
  reproduceOnWindows: string;
  answersRead: number;
  expected: string;
  column: number;
  ending: string;
  stderr: string;
}

type CannotRun =
  'archive' | 'no-program' | 'build' | 'start' | 'no-module' | 'crashes-at-start' | 'machine';

/** What spoils the whole marking. */
export interface Problem {
  kind: CannotRun | 'no-console' | 'loses-piped-input' | 'always-hangs' | 'fails-unseen-game';
  message: string;
  output: string;
}

export type Levels = Record<number, { passed: number; total: number }>;

export interface Marks extends Pick<Outcome, 'notes'> {
  passed: boolean;
  /** Which marks the marker cannot vouch for, and why. */
  checkByHand: { part: 'all' | 'logic'; reason: string } | null;
  levels: Levels;
  logic: Levels;
  ran: Omit<Ran, 'folder' | 'build'> | null;
  problem: Problem | null;
  wording: (Partial<Omit<FailureReport, 'kind'>> & { kind: Failure['slip']; message: string })[];
  failures: FailureReport[];
  /** What a teacher should know about the choice of program. */
  remark?: string;
  /** For JUnit. */
  cases: { level: number; name: string; seconds: number; isPassed: boolean }[];
  /** Changes whenever the hand-in or its tools do. Without one, these marks are never reused. */
  fingerprint?: string;
}

export type Marked = Identity & Marks;

/** The grade is kept apart from the marks, since it changes with the weights and they do not. */
export type Graded = Marked & { grade: number | null; isTeachersGrade?: boolean };

const LONGEST_EXCERPT = 200;
const LONGEST_OUTPUT = 2000;

export const totalOf = (levels: Levels, part: 'passed' | 'total' = 'passed'): number =>
  sum(Object.values(levels).map((level) => level[part]));

export const isUngraded = ({ checkByHand }: Marks): boolean => checkByHand?.part === 'all';

function failureReport(failure: Failure, ran: Ran, needsTyping = false): FailureReport {
  const { kind, title, rule, cases, testCase, message, run, expected = message.text } = failure;
  const printed = failure.printed.slice(0, LONGEST_EXCERPT);
  return {
    level: testCase.level,
    kind,
    ruleId: failure.id,
    title,
    rule,
    isWording: failure.slip !== undefined,
    hint: null,
    cases,
    args: argsOf(testCase),
    input: inputOf(testCase),
    reproduce: inShell(ran, testCase, needsTyping),
    reproduceOnWindows: inPowerShell(ran, testCase, needsTyping),
    answersRead: message.answersRead,
    expected,
    printed,
    column: commonLength(expected, printed),
    ending: describeEnding(run),
    stderr: run.stderr.slice(0, LONGEST_OUTPUT),
  };
}

function problemOf({ lostInput, unseen, results }: Outcome): Problem | null {
  if (unseen) {
    const message =
      'The program passes the cases of level 1, but fails a legal game that is not among them.';
    return { kind: 'fails-unseen-game', message, output: '' };
  }
  if (lostInput) {
    const message =
      'The program loses piped input, so its logic was marked by typing. It probably opens a new reader (such as a Scanner) for each turn or question, and the first one swallows every line. Open one reader, once.';
    return { kind: 'loses-piped-input', message, output: '' };
  }
  const skipped = results.filter(({ run }) => !run).length;
  const message = `The program ran out of time in the first case of every level, so ${skipped} cases were failed without a run. If it is only slow, raise --timeout.`;
  return skipped > 0 ? { kind: 'always-hangs', message, output: '' } : null;
}

/** The teacher is shown the last line of a game, since only a person can tell what that means. */
function doubtIn(results: Result[]): Marks['checkByHand'] {
  const unclear = results.flatMap(({ fault }) => (fault?.id === UNCLEAR ? fault : []));
  const ending = unclear.find(({ message }) => message.kind === 'winner');
  const line = ending?.printed.trim().split('\n').at(-1)?.slice(0, LONGEST_EXCERPT);
  const example = line
    ? ` When Player ${ending?.message.values.player} won, its last line was "${line}".`
    : '';
  const reason = `The marker cannot tell what the program did in ${countOf(unclear.length, 'case')}.${example}`;
  return unclear.length > 0 ? { part: 'logic', reason } : null;
}

function levelsOf(results: Result[], hasPassed: (result: Result) => unknown): Levels {
  const levels = groupsOf(results, ({ testCase }) => testCase.level).map((own) => [
    own[0].testCase.level,
    { passed: own.filter(hasPassed).length, total: own.length },
  ]);
  return Object.fromEntries(levels) as Levels;
}

export function marksFrom(outcome: Outcome, ran: Ran): Marks {
  const { results, logicResults, notes, lostInput, unseen } = outcome;
  const { command, source, passedOver, leftOut } = ran;
  const failures = failuresIn(logicResults);
  const isJava = command.some((word) => /\bjava(\.exe)?$/.test(word));
  const problem = problemOf(outcome);
  // Copied, since an excerpt of a string would keep the whole output of its run in memory.
  return structuredClone({
    passed: !unseen && results.every(({ isExact }) => isExact),
    checkByHand:
      unseen && problem ? { part: 'all', reason: problem.message } : doubtIn(logicResults),
    levels: levelsOf(results, ({ isExact }) => isExact),
    logic: levelsOf(logicResults, hasSoundLogic),
    ran: command.length > 0 ? { command, source, passedOver, leftOut } : null,
    problem,
    wording: failures.flatMap((failure) => {
      const { rule, expected, printed, cases } = failureReport(failure, ran);
      const [kind, message] = [failure.slip, MESSAGE_NAMES[failure.message.kind]];
      return kind ? { kind, message, rule, expected, printed, cases } : [];
    }),
    failures: [
      ...[unseen, lostInput].flatMap((failure) => (failure ? failureReport(failure, ran) : [])),
      ...failures.map((failure) => ({
        ...failureReport(failure, ran, lostInput !== undefined),
        hint: hintFor(failure, logicResults, isJava),
      })),
    ],
    notes,
    cases: results.map(({ testCase: { level, name }, run, isExact = false }) => {
      return { level, name, seconds: run?.seconds ?? 0, isPassed: isExact };
    }),
  });
}

/** No case passes, for one cause. */
export function noMarks(
  cases: Case[],
  ran: Ran,
  problem: Problem,
  checkByHand: Marks['checkByHand'],
): Marks {
  const results = cases.map((testCase) => ({ testCase }));
  return {
    ...marksFrom({ results, logicResults: results, notes: [] }, ran),
    problem: structuredClone({ ...problem, output: problem.output.slice(0, LONGEST_OUTPUT) }),
    checkByHand,
  };
}

/** What never ran may be right for all that the marker knows. */
export const noGrade = (cases: Case[], ran: Ran, problem: Problem): Marks =>
  noMarks(cases, ran, problem, { part: 'all', reason: problem.message });
