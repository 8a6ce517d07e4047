import type { Brief } from '../cases/brief.ts';
import { BRIEF_LEVELS, type Case, type Script } from '../cases/case.ts';
import type { Run } from '../running/run.ts';
import { hasHung, type Attempt, type Runner } from '../running/runner.ts';
import { learn } from '../wording/learn.ts';
import { briefWording, landmarksIn, type Wording } from '../wording/phrase.ts';
import {
  distinctFailures,
  oneFailure,
  signatureOf,
  type Failure,
  type Sighting,
} from './causes.ts';
import { judge, type Verdict } from './compare.ts';
import { RULINGS, notesOnRulings, type Note } from './notes.ts';
import { shortCut } from './shorten.ts';

const MOST_RUNS = 80;
const MOST_TYPED_TRIALS = 2;

export interface Result extends Verdict {
  case: Case;
  /** Missing if the case was not run. */
  run?: Run;
}

export interface Marks {
  results: Result[];
  /** The same results, unless the program had to be typed to for its logic to show. */
  logicResults: Result[];
  failures: Failure[];
  notes: Note[];
  /** How a program that loses piped input does when it is typed to. */
  whenTyped?: 'works' | 'gets further';
}

export interface Marking {
  brief: Brief;
  cases: Case[];
  /** Give it one answer at a time, as a person would, and not all at once. */
  isTyped: boolean;
  onProgress: (done: number) => void;
}

/** Every case, run in one way, and what that showed of the program's wording. */
interface Round {
  results: Result[];
  wording: Wording;
  isTyped: boolean;
}

export const isSound = ({ run, fault }: Result): boolean => run !== undefined && !fault;

export const notRun = (scored: Case): Result => ({ case: scored, isExact: false, slips: [] });

/** One case of each level goes first. If all three hang, the rest would only waste minutes. */
async function runCases(runner: Runner, marking: Marking, overheard?: Wording): Promise<Round> {
  const { cases, isTyped, onProgress } = marking;
  const attempts = new Map<Case, Attempt>();
  const known = briefWording(cases);
  let heard = overheard ?? known;
  async function attempt(scored: Case): Promise<Attempt> {
    const done = await runner.attempt(scored, isTyped ? () => heard : undefined);
    if (isTyped) heard = learn(heard, [done]);
    onProgress(attempts.set(scored, done).size);
    return done;
  }

  const scouts = BRIEF_LEVELS.flatMap((level) => cases.find((each) => each.level === level) ?? []);
  const scouting = scouts.map(attempt);
  const oneEnds = new Promise<boolean>((resolve, reject) => {
    for (const scout of scouting) scout.then((done) => hasHung(done) || resolve(true), reject);
    Promise.all(scouting).then(() => resolve(false), reject);
  });
  const isAlive = await oneEnds;
  if (!isAlive) await runner.confirm([...attempts.values()]);
  if (isAlive || ![...attempts.values()].every(hasHung)) {
    const others = cases.filter((scored) => !scouts.includes(scored));
    await Promise.all([...scouting, ...others.map(attempt)]);
    await runner.confirm([...attempts.values()]);
  }

  // In the order of the cases, not of their finishing, so that every marking learns the same.
  const wording = learn(
    known,
    cases.flatMap((scored) => attempts.get(scored) ?? []),
  );
  const results = cases.map((scored) => {
    const run = attempts.get(scored)?.run;
    return run ? { case: scored, run, ...judge(scored, run, wording) } : notRun(scored);
  });
  return { results, wording, isTyped };
}

const faultsIn = (results: Result[]): Sighting[] =>
  results.flatMap(({ case: scored, fault }) => (fault ? { case: scored, fault } : []));

/** The first reader swallows the whole pipe, so a second one finds it empty. Typing hides that. */
async function tryTyping(
  runner: Runner,
  { results, wording }: Round,
): Promise<{ shown: Sighting; wording: Wording; whenTyped: Marks['whenTyped'] } | undefined> {
  const suspects = faultsIn(results).filter(
    ({ case: { level }, fault: { kind, message, run } }) =>
      message && run.stdout !== '' && (kind !== 'hang' || level === 1),
  );
  const starved = suspects.find(({ fault }) => fault.kind !== 'wrong-text' || !fault.printed);
  const trials = suspects.filter((suspect, index) => index === 0 || suspect === starved);
  for (const { case: scored, fault } of trials) {
    const run = await runner.run(scored, () => wording);
    // Games that were cut short teach little, so its wording is learnt afresh.
    const learnt = learn(briefWording(results.map((result) => result.case)), [
      { script: scored, run },
    ]);
    const [piped, typed] = [fault.run, run].map((each) => judge(scored, each, learnt).fault);
    if (piped && (!typed || typed.answersRead > piped.answersRead)) {
      const whenTyped = typed ? 'gets further' : 'works';
      return { shown: { case: scored, fault: piped }, wording: learnt, whenTyped };
    }
  }
  return undefined;
}

type Trial = (script: Script) => Promise<Verdict & { run: Run }>;

async function shortened(trial: Trial, failure: Failure): Promise<Failure> {
  const script = shortCut(failure.script, failure.fault.answersRead);
  const isWorthARun =
    script.answers.length < failure.script.answers.length && failure.fault.kind !== 'hang';
  if (!isWorthARun) return failure;
  const { slips, fault: logicFault } = await trial(script);
  const fault = [...slips, logicFault].find(
    (found) => found && signatureOf(found) === signatureOf(failure.fault),
  );
  return fault ? { ...failure, script, fault } : failure;
}

function failuresIn({ results, wording }: Round): Failure[] {
  const slips = results.flatMap((result) =>
    result.slips.map((fault) => ({ case: result.case, fault })),
  );
  const refusals = wording.filter(({ kind }) => kind === 'refusal');
  const refusesAnything = results.some(({ run }) => landmarksIn(run?.stdout ?? '', refusals)[0]);
  return distinctFailures([...slips, ...faultsIn(results)], refusesAnything);
}

async function notesOn(brief: Brief, trial: Trial, results: Result[]): Promise<Note[]> {
  // Until plain games are right, every one of these would differ for the same reason.
  if (!results.every((result) => result.case.level > 1 || isSound(result))) return [];
  const notes = await notesOnRulings(brief, trial);
  const unclean = results.find((result) => isSound(result) && result.run?.ending !== 0)?.run;
  const exit = {
    topic: 'exit status',
    message: `we end a game with 0; this program ends with ${unclean?.ending}`,
  };
  return [...notes, ...(unclean ? [exit] : [])];
}

export async function mark(runner: Runner, marking: Marking): Promise<Marks> {
  const { brief, cases } = marking;
  const first = await runCases(runner, marking);
  const loss = first.isTyped ? undefined : await tryTyping(runner, first);
  const last = loss ? await runCases(runner, { ...marking, isTyped: true }, loss.wording) : first;

  const trial: Trial = async (script) => {
    const run = await runner.run(script, last.isTyped ? () => last.wording : undefined);
    return { run, ...judge(script, run, last.wording) };
  };
  const spareRuns = MOST_RUNS - cases.length - RULINGS.length - MOST_TYPED_TRIALS;
  const [notes, ...failures] = await Promise.all([
    notesOn(brief, trial, last.results),
    ...failuresIn(last).map(async (failure, index) =>
      index < spareRuns ? shortened(trial, failure) : failure,
    ),
  ]);
  if (loss) {
    const typedFaults = last.results.map(({ fault }) => fault?.answersRead ?? Infinity);
    const spoilt = first.results.filter(
      ({ fault }, index) => fault && fault.answersRead < (typedFaults[index] ?? 0),
    );
    failures.unshift(oneFailure(faultsIn(spoilt), loss.shown));
  }
  const { results } = first;
  return { results, logicResults: last.results, failures, notes, whenTyped: loss?.whenTyped };
}
