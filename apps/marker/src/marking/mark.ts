import type { Runner } from '../running/runner.ts';
import { landmarksIn } from '../wording/phrase.ts';
import { distinctFailures, signatureOf, type Failure } from './causes.ts';
import { judge, type Trial } from './compare.ts';
import { MOST_TYPED_TRIALS, failureFrom, lostInputIn, type Loss } from './lost-input.ts';
import { RULINGS, notesOn, type Note } from './notes.ts';
import { faultsIn, runCases, type Marking, type Result, type Round } from './round.ts';
import { shortCut } from './shorten.ts';

const MOST_RUNS = 80;

export interface Marks {
  results: Result[];
  /** The same results, unless the program had to be typed to for its logic to show. */
  logicResults: Result[];
  /** What the logic results show. */
  failures: Failure[];
  notes: Note[];
  lostInput?: { whenTyped: Loss['whenTyped']; failure: Failure };
}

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

export async function mark(runner: Runner, marking: Marking): Promise<Marks> {
  const { brief, cases } = marking;
  const first = await runCases(runner, marking);
  const loss = first.isTyped ? undefined : await lostInputIn(runner, first);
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
  const lostInput = loss && { whenTyped: loss.whenTyped, failure: failureFrom(loss, first, last) };
  return { results: first.results, logicResults: last.results, failures, notes, lostInput };
}
