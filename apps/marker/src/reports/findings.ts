import { BRIEF_LEVELS, argsOf, inputOf, type BriefLevel } from '../cases/case.ts';
import type { Identity } from '../hand-ins/class.ts';
import type { Ran } from '../languages/plan.ts';
import type { Failure } from '../marking/causes.ts';
import type { Note } from '../marking/notes.ts';
import { isSound, type Result } from '../marking/round.ts';
import { describeEnding } from '../running/run.ts';
import type { Submission } from '../submissions.ts';
import { MESSAGE_NAMES } from '../wording/slips.ts';
import { gradeOf, type Grading, type Levels } from './grade.ts';
import { reproduction } from './reproduce.ts';
import { describeFailure } from './text.ts';

// A marked submission as plain data. This is the JSON report, and the others are worded from it.

export interface FailureReport {
  level: number;
  kind: string;
  /** The same wherever one rule is broken, in any program. */
  ruleId: string;
  rule: string;
  isWording: boolean;
  cases: string[];
  args: string[];
  input: string;
  reproduce: string;
  answersRead: number;
  expected: string;
  printed: string;
  column: number;
  ending: string;
  stderr: string;
}

interface SlipReport extends Pick<FailureReport, 'rule' | 'expected' | 'printed' | 'cases'> {
  kind: string;
  /** The message in which it is shown. */
  message: string;
}

export interface Findings {
  name: string;
  student: string;
  studentId: string;
  passed: boolean;
  grade: number;
  levels: Levels;
  logic: Levels;
  ran: Pick<Ran, 'command' | 'source' | 'passedOver' | 'leftOut'> | null;
  /** What spoils the whole marking, where something does. */
  problem: { kind: string; message: string; output: string } | null;
  wording: SlipReport[];
  failures: FailureReport[];
  notes: Note[];
}

export interface CaseReport {
  level: BriefLevel;
  name: string;
  seconds: number;
  isPassed: boolean;
  /** Missing where the submission's `problem` is the reason. */
  failure?: { kind: string; rule: string; details: string };
}

/** All that is kept of a submission once its runs are forgotten. */
export interface Marked {
  findings: Findings;
  cases: CaseReport[];
  moodlePrefix?: string;
}

const LONGEST_OUTPUT = 2000;

function failureReport(ran: Ran, failure: Failure, needsTyping = false): FailureReport {
  const { level, cases, script, fault, diagnosis } = failure;
  const { kind, slip, rule, answersRead, expected, printed, column, run } = fault;
  return {
    level,
    kind,
    ruleId: diagnosis ?? rule.id,
    rule: diagnosis ? `${diagnosis} ${rule.words}` : rule.words,
    isWording: slip !== undefined,
    cases: cases.map(({ name }) => name),
    args: argsOf(script),
    input: inputOf(script),
    reproduce: reproduction(ran, script, needsTyping),
    answersRead,
    expected,
    printed,
    column,
    ending: describeEnding(run.ending),
    stderr: run.stderr.slice(0, LONGEST_OUTPUT),
  };
}

function slipReports({ fault, cases }: Failure): SlipReport[] {
  const { slip, message, rule, expected, printed } = fault;
  if (!slip || !message) return [];
  const names = cases.map(({ name }) => name);
  return [
    {
      kind: slip,
      message: MESSAGE_NAMES[message.kind],
      rule: rule.words,
      expected,
      printed,
      cases: names,
    },
  ];
}

function problemOf({ obstacle, lostInput, results }: Submission): Findings['problem'] {
  if (obstacle) return { ...obstacle, output: obstacle.output.slice(0, LONGEST_OUTPUT) };
  if (lostInput) {
    const message = `It ${lostInput.whenTyped} when typed to, but loses piped input. It probably opens a new reader (such as a Scanner) for each turn or question, and the first one swallows every line. Open one reader, once. Its logic was marked by typing.`;
    return { kind: 'loses-piped-input', message, output: '' };
  }
  const skipped = results.filter(({ run }) => !run).length;
  const message = `It hung on the first case of every level, so ${skipped} cases were failed without a run. If it is only slow, raise --timeout.`;
  return skipped > 0 ? { kind: 'always-hangs', message, output: '' } : null;
}

function levelsOf(results: Result[], hasPassed: (result: Result) => boolean): Levels {
  const entries = BRIEF_LEVELS.map((level) => {
    const own = results.filter((result) => result.case.level === level);
    return [level, { passed: own.filter(hasPassed).length, total: own.length }];
  });
  return Object.fromEntries(entries) as Levels;
}

function caseReport(
  ran: Ran,
  { case: scored, run, isExact, slips, fault = slips[0] }: Result,
): CaseReport {
  const { level, name } = scored;
  const report = fault && failureReport(ran, { level, cases: [scored], script: scored, fault });
  const failure = report && {
    kind: report.kind,
    rule: report.rule,
    details: describeFailure(report),
  };
  return { level, name, seconds: run?.seconds ?? 0, isPassed: isExact, failure };
}

export function markedFrom(identity: Identity, submission: Submission, grading: Grading): Marked {
  const { name, student, studentId, moodlePrefix } = identity;
  const { ran, results, logicResults, failures, notes, lostInput } = submission;
  const { command, source, passedOver, leftOut } = ran;
  const levels = levelsOf(results, ({ isExact }) => isExact);
  const logic = levelsOf(logicResults, isSound);
  const wording = failures.flatMap(slipReports);
  const findings = {
    name,
    student,
    studentId,
    passed: results.every(({ isExact }) => isExact),
    grade: gradeOf({ levels, logic, wording }, grading),
    levels,
    logic,
    ran: command.length > 0 ? { command, source, passedOver, leftOut } : null,
    problem: problemOf(submission),
    wording,
    failures: [
      ...(lostInput ? [failureReport(ran, lostInput.failure)] : []),
      ...failures.map((failure) => failureReport(ran, failure, lostInput !== undefined)),
    ],
    notes,
  };
  // Copied, since an excerpt of a string would keep the whole output of its run in memory.
  return structuredClone({
    findings,
    moodlePrefix,
    cases: results.map((result) => caseReport(ran, result)),
  });
}
