import type { Runner } from '../running/runner.ts';
import { learn } from '../wording/learn.ts';
import { briefWording, type Wording } from '../wording/phrase.ts';
import { oneFailure, type Failure, type Sighting } from './causes.ts';
import { judge } from './compare.ts';
import { faultsIn, type Round } from './round.ts';

// A program's first reader swallows the whole pipe, so a second one finds it empty. Typing hides that.

export const MOST_TYPED_TRIALS = 2;

export interface Loss {
  shown: Sighting;
  /** As it was learnt from the game that was typed. */
  wording: Wording;
  whenTyped: 'works' | 'gets further';
}

export async function lostInputIn(
  runner: Runner,
  { results, wording }: Round,
): Promise<Loss | undefined> {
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

/** One failure for all the cases that go further when they are typed. */
export function failureFrom({ shown }: Loss, piped: Round, typed: Round): Failure {
  const reached = typed.results.map(({ fault }) => fault?.answersRead ?? Infinity);
  const spoilt = piped.results.filter(
    ({ fault }, index) => fault && fault.answersRead < (reached[index] ?? 0),
  );
  return oneFailure(faultsIn(spoilt), shown, 'Here the piped input has been lost.');
}
