import type { Case } from '../cases/case.ts';
import { finished, messagesOf, refusalsIn } from '../cases/dialogue.ts';
import { groupsOf, ranked } from '../common/lists.ts';
import { ODD_INPUT } from '../logic/odd-input.ts';
import { reachOf, type Failure, type Result } from '../logic/judge.ts';

// Groups the faults of all the cases, so that each mistake is reported once.

/** What goes wrong in plain games goes wrong in the others too, where it looks like something else. */
const LOOKS_LIKE: Partial<Record<Failure['id'], Failure['id'][]>> = {
  sameTurn: ['turn', 'winner', 'rightDate'],
  sameQuestion: ['rightDate'],
  start: ['rightDate'],
  oneError: ['legal'],
};

/** After one of these, a game with several bad answers is out of step. */
const DERAILING: Failure['id'][] = ['sameTurn', 'sameQuestion', 'oneError', 'unchecked'];

/** It takes this many kinds of missing error message to tell that they have one cause. */
const KINDS_FOR_ONE_CAUSE = 3;

/** Equal for faults that break one rule in one way. */
function signatureOf({ id, kind, message, hasStopped, run }: Failure): string {
  const { stderr, passedLimit } = run;
  if (!hasStopped || passedLimit || id === 'readAgain' || id === 'stderr') return id;
  if (kind !== 'crash') return `${kind} ${message.refusal ? 'on a bad answer' : id}`;
  const exception = /\b\w{1,40}(Exception|Error)\b/.exec(stderr)?.[0];
  return `${message.kind} ${exception ?? stderr.replace(/".*?"|'.*?'|-?\d+/g, '')}`;
}

const isCutOff = ({ kind, hasStopped }: Failure): boolean => kind === 'hang' && !!hasStopped;

const isReworded = ({ slip }: Failure): boolean =>
  slip === 'words' || slip === 'spacing' || slip === 'case';

function isOriginOf(fault: Failure, other: Failure): boolean {
  const { id, message, printed } = fault;
  // A program that is too slow for plain games is stopped at any point of the others.
  if (isCutOff(fault)) return isCutOff(other) && other.testCase.level === 1;
  // However many ways a program has of wording one message, the first stands for them all.
  if (isReworded(fault)) return isReworded(other) && other.message.kind === message.kind;
  // In a game of one move, a line that comes before every turn looks like a banner.
  if (id === 'slip banner') return other.id === 'slip extra-text' && other.printed === printed;
  const couldBePlain = id === 'oneError' || !message.refusal;
  return other.testCase.level === 1 && couldBePlain && (LOOKS_LIKE[id] ?? []).includes(other.id);
}

/** The same game up to the end of the faulty turn, and then by the shortest way to its end. */
function cutShort({ testCase, message }: Failure): Case {
  if (testCase.hasOddInput) return testCase;
  const next = messagesOf(testCase).find(
    ({ kind, answersRead }) => kind === 'date' && answersRead >= message.answersRead,
  );
  return finished(
    { ...testCase, answers: testCase.answers.slice(0, next?.answersRead) },
    next?.date,
  );
}

/** The shortest example at the lowest level stands for them all. */
export function merged(group: Failure[]): Failure[] {
  const cases = [...new Set(group.flatMap((failure) => failure.cases))];
  const examples = group.map((failure) => ({ ...failure, cases, testCase: cutShort(failure) }));
  return ranked(examples, ({ testCase }) => [-testCase.level, -testCase.answers.length]).slice(
    0,
    1,
  );
}

/** A program that checks nothing, or only first tries, has made one mistake and not a dozen. */
function withOneCause(groups: Failure[][], results: Result[]): Failure[][] {
  const firstTries = results.flatMap(({ testCase, fault }) =>
    testCase.hasOddInput
      ? []
      : messagesOf(testCase).filter(
          ({ refusal, answersRead }, at, all) =>
            refusal && !all[at - 1]?.refusal && answersRead < reachOf(fault),
        ),
  );
  const hasChecks = firstTries.length > 0;
  const isUnchecked = (fault: Failure): boolean =>
    (fault.id.includes(':') || fault.id === 'fewErrors') &&
    (!hasChecks || refusalsIn(fault.testCase).includes(reachOf(fault) - 1));
  // The cause is sure only if the same answer is refused as a first try.
  const isSure = ({ message }: Failure): boolean =>
    !hasChecks || firstTries.some(({ answer }) => answer === message.answer);
  const unchecked = groups.filter((group) => group.every(isUnchecked));
  if (unchecked.length < KINDS_FOR_ONE_CAUSE || !unchecked.flat().some(isSure)) return groups;
  const rule = hasChecks
    ? 'An answer that follows a bad one must be checked as well as a first try.'
    : 'Every bad answer must get the error message, and none does.';
  const joined = unchecked
    .flat()
    .map((failure) => ({ ...failure, id: 'unchecked' as const, rule }));
  return [joined, ...groups.filter((group) => !unchecked.includes(group))];
}

/** A fault that derails plain games derails those with odd input too, and is then the one to mend. */
function withOddInput(failures: Failure[], all: Failure[]): Failure[] {
  const [odd] = merged(all.filter(({ id }) => id === ODD_INPUT.id));
  if (!odd) return failures;
  const cause = failures.find(
    ({ id, slip, testCase, kind }) =>
      !slip &&
      testCase.level <= odd.testCase.level &&
      (testCase.level === 1 ||
        DERAILING.includes(id) ||
        (kind === odd.kind && kind !== 'wrong-text')),
  );
  if (!cause) return [...failures, odd];
  return failures.map((each) =>
    each === cause ? { ...each, cases: [...each.cases, ...odd.cases] } : each,
  );
}

/** By level, and within a level the logic comes before the wording. */
export function failuresIn(results: Result[]): Failure[] {
  const all = results.flatMap(({ slips = [], fault }) => (fault ? [...slips, fault] : slips));
  const groups = groupsOf(
    all.filter(({ id }) => id !== ODD_INPUT.id),
    (fault) => signatureOf(all.find((other) => isOriginOf(fault, other)) ?? fault),
  );
  const failures = withOddInput(withOneCause(groups, results).flatMap(merged), all);
  // 31 June can be reached by its day or by its month.
  const byHeading = groupsOf(failures, (failure) => (failure.slip ? failure : failure.title));
  return ranked(byHeading.flatMap(merged), ({ testCase, slip }) => [-testCase.level, !slip]);
}
