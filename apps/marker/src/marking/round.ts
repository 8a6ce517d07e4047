import type { Brief } from '../cases/brief.ts';
import { BRIEF_LEVELS, type Case } from '../cases/case.ts';
import type { Run } from '../running/run.ts';
import { hasHung, type Attempt, type Runner } from '../running/runner.ts';
import { learn } from '../wording/learn.ts';
import { briefWording, type Wording } from '../wording/phrase.ts';
import type { Sighting } from './causes.ts';
import { judge, type Verdict } from './compare.ts';

export interface Result extends Verdict {
  case: Case;
  /** Missing if the case was not run. */
  run?: Run;
}

export interface Marking {
  brief: Brief;
  cases: Case[];
  /** Give it one answer at a time, as a person would, and not all at once. */
  isTyped: boolean;
  onProgress: (done: number) => void;
}

/** Every case, run in one way, and what that showed of the program's wording. */
export interface Round {
  results: Result[];
  wording: Wording;
  isTyped: boolean;
}

export const isSound = ({ run, fault }: Result): boolean => run !== undefined && !fault;

export const notRun = (scored: Case): Result => ({ case: scored, isExact: false, slips: [] });

/** One case of each level goes first. If all three hang, the rest would only waste minutes. */
export async function runCases(
  runner: Runner,
  marking: Marking,
  overheard?: Wording,
): Promise<Round> {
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

export const faultsIn = (results: Result[]): Sighting[] =>
  results.flatMap(({ case: scored, fault }) => (fault ? { case: scored, fault } : []));
