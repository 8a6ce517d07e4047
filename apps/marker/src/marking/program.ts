import type { LimitFunction } from 'p-limit';
import type { Case } from '../cases/case.ts';
import { isDiskFull, machineFault } from '../languages/machine-faults.ts';
import type { Plan } from '../languages/plan.ts';
import type { ToolFinder } from '../languages/tools.ts';
import { reachOf } from '../logic/judge.ts';
import { endStrays } from '../running/processes.ts';
import { CannotStart, describeEnding, hasHung, run } from '../running/run.ts';
import { launcherOf, runnerOf } from '../running/runner.ts';
import { marksFrom, noMarks, type Marks } from './marks.ts';
import { playCases, type Outcome } from './play.ts';

// Builds and marks one program, and decides who is to blame if it fails.

const BUILD_SECONDS = 120;

/** All that a program's marks depend on, apart from the program and its tools. */
export interface Settings {
  cases: Case[];
  /** The teacher's own. With no command, the marker looks for Java or Python. */
  command: string[];
  build?: string;
  seconds: number;
  wrap: string[];
  typed?: boolean;
}

export interface Session extends Settings {
  queue: LimitFunction;
  findTools: ToolFinder;
  onPlayed: (game: Case) => void;
  /** Gives the marks that were saved for this hand-in, if it had this fingerprint then. */
  recall?: (fingerprint: string) => Marks | undefined;
}

async function failedBuild(plan: Plan, session: Session): Promise<Marks | undefined> {
  const { folder, build, ran } = plan;
  const { cases, queue, wrap, findTools } = session;
  const built =
    build && (await queue(() => run({ ...build, folder, wrap, seconds: BUILD_SECONDS })));
  if (!built || built.ending === 0) return undefined;
  const cause =
    (await machineFault(built, plan, findTools)) ||
    (isDiskFull(folder) && 'The disk is full.') ||
    (hasHung(built) && 'The machine may be too busy.');
  const message = `The build failed (${describeEnding(built)}). ${cause || ''}`.trim();
  const output = (built.stderr || built.stdout).replace(/^\.marker[\\/]src[\\/]/gm, '');
  return noMarks(cases, ran, { kind: 'build', message, output }, !cause);
}

/** Looks for one cause of the crashes that is not a mistake in the game. */
async function failedRuns(
  { logicResults }: Outcome,
  plan: Plan,
  session: Session,
): Promise<Marks | undefined> {
  const { cases, findTools } = session;
  const crashes = logicResults.flatMap(({ fault }) => (fault?.run.ending ? fault.run : []));
  for (const [output, crash] of new Map(crashes.map((each) => [each.stderr, each]))) {
    const cause = await machineFault(crash, plan, findTools);
    const message = `The program could not run. ${cause}`;
    if (cause) return noMarks(cases, plan.ran, { kind: 'machine', message, output }, false);
  }

  const output = crashes[0]?.stderr ?? '';
  const needsConsole = plan.usesConsole || /java\.io\.Console|System\.console/.test(output);
  if (!needsConsole || logicResults.some(({ fault }) => reachOf(fault) > 1)) return undefined;
  const message =
    'System.console() is null when input comes from a pipe, as it does in marking. Read from System.in instead, for example with a Scanner.';
  const reason = 'The program needs a terminal, so the marker could not play it.';
  const marks = noMarks(cases, plan.ran, { kind: 'no-console', message, output }, true);
  return { ...marks, checkByHand: { part: 'logic', reason } };
}

export async function markProgram(plan: Plan, session: Session): Promise<Marks> {
  const { cases, queue, seconds, wrap, typed, onPlayed } = session;
  const { folder, command, ran } = plan;
  const launch = launcherOf({ folder, wrap, command, seconds });
  const runner = runnerOf(
    (game, reader) => launch(game, reader).finally(() => onPlayed(game)),
    queue,
  );
  try {
    const unbuilt = await failedBuild(plan, session);
    if (unbuilt) return unbuilt;
    const outcome = await playCases(runner, cases, typed);
    return (await failedRuns(outcome, plan, session)) ?? marksFrom(outcome, ran);
  } catch (error) {
    if (!(error instanceof CannotStart) || ran.source !== null) throw error;
    return noMarks(cases, ran, { kind: 'start', message: error.message, output: '' }, true);
  } finally {
    endStrays(folder);
  }
}
