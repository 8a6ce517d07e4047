import { stripVTControlCharacters as withoutColour } from 'node:util';
import type { Case } from '../cases/case.ts';
import { messagesOf, textOf } from '../cases/dialogue.ts';
import { briefExamples, learnExamples } from '../logic/examples.ts';
import { judge, reachOf, replyReader, type Failure, type Result } from '../logic/judge.ts';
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
  notes: Note[];
}

const LOST_INPUT = {
  id: 'lostInput',
  title: 'Lost its piped input',
  rule: 'The program must read every answer, even when they all arrive at once.',
};

async function playRound(runner: Runner, cases: Case[], isTyped: boolean): Promise<Outcome> {
  const brief = briefExamples(cases);
  let examples = brief;
  const play = (games: Case[]): Promise<Played[]> =>
    runner(games, isTyped ? replyReader(examples) : undefined);
  async function learnFrom({ game, run }: Played): Promise<void> {
    if (run.floodedStream) return;
    examples = await learnExamples(game, withoutColour(run.stdout), brief, async (lists) => {
      const probes = await play(lists.map((answers) => ({ ...game, answers })));
      return probes.map((probe) => withoutColour(probe.run.stdout));
    });
  }

  // If the first case of every level hangs, the rest would only waste minutes.
  const scouts = cases.filter(({ level }, index) => level !== cases[index - 1]?.level);
  const played = await play(scouts.slice(0, 1));
  const allHang = (): boolean => played.every(({ run }) => hasHung(run));
  if (allHang()) played.push(...(await play(scouts.slice(1))));
  const [sample] = played;
  if (sample && !allHang()) {
    // Typing is much quicker once the program's prompts are known.
    if (isTyped) await learnFrom(sample);
    played.push(...(await play(cases.filter((each) => !played.some(({ game }) => game === each)))));
    const keepsToBrief = played.every(({ game, run }) =>
      textOf(messagesOf(game)).startsWith(run.stdout),
    );
    if (!isTyped && !keepsToBrief) await learnFrom(sample);
  }

  const judged = new Map(played.map((each) => [each.game, judge(each, examples)]));
  const results = cases.map((game) => judged.get(game) ?? { game });
  const notes = await notesOn(results, async (game) =>
    (await play([game])).map((each) => judge(each, examples)),
  );
  return { results, logicResults: results, notes };
}

/** A program's first reader swallows the whole pipe, so a second one finds it empty. */
async function differsWhenTyped(
  runner: Runner,
  cases: Case[],
  results: Result[],
): Promise<boolean> {
  const suspects = results.flatMap(({ game, fault }) =>
    fault?.run.stdout && (fault.kind !== 'hang' || game.level === 1) ? fault : [],
  );
  const starved = suspects.find(({ hasStopped, kind }) => hasStopped || kind === 'flood');
  for (const { game, run } of suspects.filter((each, index) => index === 0 || each === starved)) {
    const isSame = (again: Played): boolean => again.run.stdout === run.stdout;
    const typed = await runner([game], replyReader(briefExamples(cases)));
    // A program that prints something random differs every time.
    if (!typed.every(isSame)) return (await runner([game])).every(isSame);
  }
  return false;
}

/** @param isTyped Give the program one answer at a time, as a person would, and not all at once. */
export async function playCases(runner: Runner, cases: Case[], isTyped = false): Promise<Outcome> {
  const first = await playRound(runner, cases, isTyped);
  if (isTyped || !(await differsWhenTyped(runner, cases, first.results))) return first;
  const typed = await playRound(runner, cases, true);
  const losses = first.results.flatMap(({ fault }, index) =>
    fault && reachOf(fault) < reachOf(typed.results[index]?.fault)
      ? { ...fault, ...LOST_INPUT }
      : [],
  );
  const [lostInput] = merged(losses);
  return lostInput ? { ...typed, results: first.results, lostInput } : first;
}
