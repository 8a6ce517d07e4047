import type { Case } from '../cases/case.ts';
import { isExactOutput, messagesOf, textOf } from '../cases/dialogue.ts';
import { unseenCases } from '../cases/unseen.ts';
import { briefExamples, learnExamples } from '../logic/examples.ts';
import {
  hasSoundLogic,
  judge,
  reachOf,
  replyReader,
  type Failure,
  type Result,
} from '../logic/judge.ts';
import { hasHung } from '../running/run.ts';
import type { Played, Runner } from '../running/runner.ts';
import { merged } from './failures.ts';
import { notesOn, type Note } from './notes.ts';

// Plays every case against one program, and judges each.

export interface Outcome {
  results: Result[];
  /** The same results, unless the program had to be typed to for its logic to show. */
  logicResults: Result[];
  /** The one failure of all the cases that get further when they are typed. */
  lostInput?: Failure;
  /** Its failure in a legal game that is not one of the cases, though it passes those of level 1. */
  unseen?: Failure;
  notes: Note[];
}

const LOST_INPUT = {
  id: 'lostInput',
  title: 'Lost its piped input',
  rule: 'The program must read every answer, even when they all arrive at once.',
} as const;

const allHang = (played: Played[]): boolean => played.every(({ run }) => hasHung(run));

const keepsToBrief = ({ testCase, run }: Played): boolean =>
  isExactOutput(testCase, run.stdout) || textOf(messagesOf(testCase)).startsWith(run.stdout);

/** Plays the first case and, if that hangs, the first of each other level. */
async function scout(play: Runner, cases: Case[]): Promise<Played[]> {
  const firsts = cases.filter(({ level }, index) => level !== cases[index - 1]?.level);
  const played = await play(firsts.slice(0, 1));
  return allHang(played) ? [...played, ...(await play(firsts.slice(1)))] : played;
}

async function playRound(
  runner: Runner,
  cases: Case[],
  isTyped: boolean,
  seed: string,
): Promise<Outcome> {
  let examples = briefExamples(cases);
  const play: Runner = (testCases) =>
    runner(testCases, isTyped ? { reader: replyReader(examples) } : {});
  const played = await scout(play, cases);
  const [sample] = played;
  // If every level hangs, the other cases would only waste minutes.
  if (sample && !allHang(played)) {
    // Typing is much quicker once the program's prompts are known.
    if (isTyped) examples = await learnExamples(sample, examples, play);
    played.push(
      ...(await play(cases.filter((each) => !played.some(({ testCase }) => testCase === each)))),
    );
    if (!isTyped && !played.every(keepsToBrief))
      examples = await learnExamples(sample, examples, play);
  }

  const judged = new Map(played.map((each) => [each.testCase, judge(each, examples)]));
  const results = cases.map((testCase) => judged.get(testCase) ?? { testCase });
  const trial = async (more: Case[]): Promise<Result[]> =>
    (await play(more)).map((each) => judge(each, examples));
  // Until plain games are right, any further game would go wrong for the same reason.
  if (!sample || !results.every((result) => result.testCase.level > 1 || hasSoundLogic(result)))
    return { results, logicResults: results, notes: [] };
  const [further, notes] = await Promise.all([
    trial(unseenCases(cases, sample.testCase.brief, seed)),
    notesOn(results, trial),
  ]);
  return {
    results,
    logicResults: results,
    notes,
    unseen: further.find(({ fault }) => fault)?.fault,
  };
}

/** A program's first reader swallows the whole pipe, so a second one finds it empty. */
async function differsWhenTyped(runner: Runner, results: Result[]): Promise<boolean> {
  const reader = replyReader(briefExamples(results.map(({ testCase }) => testCase)));
  const suspects = results.flatMap(({ testCase, fault }) =>
    fault?.run.stdout && (fault.kind !== 'hang' || testCase.level === 1) ? fault : [],
  );
  const starved = suspects.find(({ hasStopped, kind }) => hasStopped || kind === 'flood');
  for (const { testCase, run } of suspects.filter(
    (each, index) => index === 0 || each === starved,
  )) {
    const isSame = (again: Played): boolean => again.run.stdout === run.stdout;
    const [typed] = await runner([testCase], { reader });
    if (!typed || isSame(typed)) continue;
    // A program that prints something random differs every time, and a slow one needed only time.
    const extraSeconds = hasHung(run) ? typed.run.seconds : 0;
    return (await runner([testCase], { extraSeconds })).every(isSame);
  }
  return false;
}

/** @param isTyped Give the program one answer at a time, as a person would, and not all at once. */
export async function playCases(
  runner: Runner,
  cases: Case[],
  isTyped = false,
  seed = '',
): Promise<Outcome> {
  const first = await playRound(runner, cases, isTyped, seed);
  if (isTyped || !(await differsWhenTyped(runner, first.results))) return first;
  const typed = await playRound(runner, cases, true, seed);
  const losses = first.results.flatMap(({ fault }, index) =>
    fault && reachOf(fault) < reachOf(typed.results[index]?.fault)
      ? { ...fault, ...LOST_INPUT }
      : [],
  );
  const [lostInput] = merged(losses);
  return lostInput ? { ...typed, results: first.results, lostInput } : first;
}
