import { daysIn, monthName } from '@last-move/engine/days';
import { isPrompt } from '../cases/brief.ts';
import type { BriefLevel, Case, Script } from '../cases/case.ts';
import { groupsOf } from '../groups.ts';
import type { Run } from '../running/run.ts';
import type { Fault } from './compare.ts';
import { isCircumstantial } from './rules.ts';
import { cutShort } from './shorten.ts';

/** One mistake, however many cases it spoils. */
export interface Failure {
  level: BriefLevel;
  cases: Case[];
  script: Script;
  fault: Fault;
  /** Why several broken rules are taken for one mistake. */
  diagnosis?: string;
}

export interface Sighting {
  case: Case;
  fault: Fault;
}

export const exceptionIn = ({ stderr }: Run): string | undefined =>
  /\b\w{1,40}(Exception|Error)\b/.exec(stderr)?.[0];

/** Equal for faults that break one rule in one way. */
export function signatureOf({ kind, rule, message, printed, run }: Fault): string {
  if (kind === 'crash' && rule.id !== 'readAgain') {
    return `${kind} ${message?.kind} ${exceptionIn(run) ?? run.stderr.replace(/".*?"|'.*?'|-?\d+/g, '')}`;
  }
  const isSilentOnBadInput = kind === 'hang' && printed === '' && message?.kind === 'refusal';
  if (isSilentOnBadInput) return kind;
  // A game that has gone astray often runs out of input, and how it then ends is no new fault.
  return `${printed === '' ? kind : ''} ${rule.id}`;
}

/** What goes wrong in a plain game goes wrong elsewhere too, where it looks like something else. */
function originOf(fault: Fault, all: Sighting[]): Fault {
  if (!fault.printedKind || !isCircumstantial(fault.rule)) return fault;
  const isAlike = ({ case: { level }, fault: other }: Sighting): boolean =>
    level === 1 &&
    other.message?.kind === fault.message?.kind &&
    other.printedKind === fault.printedKind;
  return all.find(isAlike)?.fault ?? fault;
}

const missesRefusal = ({ fault }: Sighting): boolean =>
  fault.message?.kind === 'refusal' && fault.rule.id.includes(':');

/** The month on whose length a refusal turns, if it does. */
function monthAtStake({ fault: { message } }: Sighting): number | undefined {
  if (message?.fact.type !== 'refused') return undefined;
  const { refusal, question, match } = message.fact;
  const { day, month } = match.position;
  if (refusal.reason === 'no-such-day')
    return question.name === 'month' ? Number(message.answer) : month;
  const isMonthEnd = day === daysIn(month, match.record.setup.leap);
  return isMonthEnd && refusal.reason === 'dead-end' && message.answer === 'day'
    ? month
    : undefined;
}

/** A mistake that breaks several rules, and how many it takes to tell. */
interface Diagnosis {
  needed: number;
  explain: (sighting: Sighting) => string | undefined;
}

const NO_CHECKS: Diagnosis = {
  needed: 2,
  explain: (sighting) =>
    missesRefusal(sighting) ? 'No bad answer of any kind gets the error message.' : undefined,
};

const LAX_RETRY: Diagnosis = {
  needed: 3,
  explain: (sighting) =>
    missesRefusal(sighting) && sighting.fault.followsRefusal
      ? 'An answer that follows a bad one is not checked as well as a first try.'
      : undefined,
};

const WRONG_LENGTH: Diagnosis = {
  needed: 2,
  explain(sighting) {
    const month = missesRefusal(sighting) && monthAtStake(sighting);
    return month ? `The length of ${monthName(month)} is wrong.` : undefined;
  },
};

const LEFTOVER_LINE: Diagnosis = {
  needed: 1,
  explain({ fault: { rule, message } }) {
    const isSecondTurn = message?.fact.match.turns.length === 1 && isPrompt(message.kind);
    return isSecondTurn && (rule.id === 'legal' || rule.id === 'oneError')
      ? 'The second turn begins with an error that no answer caused. In Java, nextInt() leaves the end of its line for nextLine() to read.'
      : undefined;
  },
};

interface Cause {
  sightings: Sighting[];
  diagnosis?: string;
}

function merged(causes: Cause[], { needed, explain }: Diagnosis): Cause[] {
  const explanationOf = ({ sightings, diagnosis }: Cause): string | undefined => {
    const [only, ...others] = new Set(sightings.map(explain));
    return !diagnosis && others.length === 0 ? only : undefined;
  };
  const groups = groupsOf(causes, (cause) => explanationOf(cause) ?? cause);
  return [...groups].flatMap(([diagnosis, alike]) =>
    typeof diagnosis === 'string' && alike.length >= needed
      ? { sightings: alike.flatMap(({ sightings }) => sightings), diagnosis }
      : alike,
  );
}

/** The shortest example at the lowest level stands for them all. */
function failureOf(group: Sighting[], diagnosis?: string): Failure {
  const cases = group.map((sighting) => sighting.case);
  const examples = group.map(({ case: scored, fault }) => {
    const script = cutShort(scored, fault.answersRead);
    return { level: scored.level, script, fault, cases, diagnosis };
  });
  const burden = ({ level, script }: Failure): number => level * 1000 + script.answers.length;
  return examples.reduce((best, other) => (burden(other) < burden(best) ? other : best));
}

const isSlip = ({ fault }: Failure): number => Number(fault.slip !== undefined);

/** By level, and within a level the logic comes before the wording. */
export function distinctFailures(all: Sighting[], refusesAnything: boolean): Failure[] {
  const groups = groupsOf(all, ({ fault }) => signatureOf(originOf(fault, all)));
  const causes = [...groups.values()].map((sightings) => ({ sightings }));
  return (refusesAnything ? [LAX_RETRY, WRONG_LENGTH, LEFTOVER_LINE] : [NO_CHECKS])
    .reduce<Cause[]>(merged, causes)
    .map(({ sightings, diagnosis }) => failureOf(sightings, diagnosis))
    .sort((a, b) => a.level - b.level || isSlip(a) - isSlip(b));
}

/** For faults that are known to have one cause. */
export function oneFailure(sightings: Sighting[], shown: Sighting, diagnosis: string): Failure {
  return { ...failureOf([shown], diagnosis), cases: sightings.map((sighting) => sighting.case) };
}
