import type { LimitFunction } from 'p-limit';
import type { Case } from '../cases/case.ts';
import { isDiskFull, machineFault } from '../languages/machine-faults.ts';
import type { Plan } from '../languages/plan.ts';
import { reachOf } from '../logic/judge.ts';
import { LIMIT_RULES } from '../running/limits.ts';
import { endStrays } from '../running/processes.ts';
import { CannotStart, describeEnding, hasHung, type Run } from '../running/run.ts';
import { MachineStalled, launcherOf, runnerOf, type Runner } from '../running/runner.ts';
import { DO_NOTHING } from '../sandbox/choose.ts';
import { marksFrom, noGrade, noMarks, type Marks, type Problem } from './marks.ts';
import { playCases, type Outcome } from './play.ts';

// Builds and marks one program. One that never ran gets no grade.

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
  onPlayed: (testCase: Case) => void;
}

function buildProblem(built: Run, plan: Plan): Problem {
  const machineCause =
    machineFault(built) ||
    (isDiskFull(plan.folder) && 'The disk is full.') ||
    (hasHung(built) && 'The machine may be too busy.');
  // An old tool takes new code for a mistake, and its message does not tell the two apart.
  const eitherCause = plan.tool
    ? `The program has a mistake, or needs something newer than ${plan.tool.name}.`
    : '';
  const cause = machineCause || (built.passedLimit ? LIMIT_RULES[built.passedLimit] : eitherCause);
  return {
    kind: machineCause ? 'machine' : 'build',
    message: `The build failed (${describeEnding(built)}). ${cause}`.trim(),
    output: (built.stderr || built.stdout).replace(/^\.marker[\\/]src[\\/]/gm, ''),
  };
}

/** Looks for one cause of the crashes that is not a mistake in the game. */
function runProblem({ logicResults }: Outcome, plan: Plan): Problem | undefined {
  const crashes = logicResults.flatMap(({ fault }) => (fault?.run.ending ? fault.run : []));
  for (const crash of crashes) {
    const cause = machineFault(crash);
    const message = `The program could not run. ${cause}`;
    if (cause) return { kind: 'machine', message, output: crash.stderr };
    const module = /^ModuleNotFoundError: No module named (.{1,80})/m.exec(crash.stderr)?.[1];
    const missing = `The program needs the module ${module}, which is neither in the hand-in nor on this machine.`;
    if (module) return { kind: 'no-module', message: missing, output: crash.stderr };
  }

  const output = crashes[0]?.stderr ?? '';
  const needsConsole = plan.usesConsole || /java\.io\.Console|System\.console/.test(output);
  if (needsConsole && logicResults.every(({ fault }) => reachOf(fault) <= 1)) {
    const message =
      'System.console() is null when input comes from a pipe, as it does in marking. Read from System.in instead, for example with a Scanner.';
    return { kind: 'no-console', message, output };
  }

  const neverStarted = logicResults.every(
    ({ fault }) => fault?.kind === 'crash' && !fault.run.stdout && !fault.run.passedLimit,
  );
  const message = `The program crashed in every case before it printed anything${plan.tool ? `, on ${plan.tool.name}` : ''}.`;
  return neverStarted ? { kind: 'crashes-at-start', message, output } : undefined;
}

function runnerFor(plan: Plan, { queue, seconds, onPlayed }: Session): Runner {
  const { folder, subfolder, command, tool, runJob } = plan;
  const launch = launcherOf(command, seconds, (job, feed) =>
    runJob({ ...job, folder, subfolder }, feed),
  );
  const trial = tool ? { command: tool.trial } : DO_NOTHING;
  return runnerOf(
    (testCase, how) => launch(testCase, how).finally(() => onPlayed(testCase)),
    queue,
    {
      startTool: (limit) => runJob({ ...trial, folder, seconds: limit }),
    },
  );
}

async function buildAndPlay(plan: Plan, session: Session): Promise<Marks> {
  const { folder, subfolder, build, ran, runJob } = plan;
  const { cases, queue, typed } = session;
  if (build) {
    const job = { folder, subfolder, ...build, isBuild: true, seconds: BUILD_SECONDS };
    const built = await queue(() => runJob(job));
    if (built.ending !== 0) return noGrade(cases, ran, buildProblem(built, plan));
  }
  const outcome = await playCases(runnerFor(plan, session), cases, typed, plan.seed);
  const problem = runProblem(outcome, plan);
  if (!problem) return marksFrom(outcome, ran);
  if (problem.kind !== 'no-console') return noGrade(cases, ran, problem);
  const reason = 'The program needs a terminal, so the marker could not play it.';
  return noMarks(cases, ran, problem, { part: 'logic', reason });
}

export async function markProgram(plan: Plan, session: Session): Promise<Marks> {
  try {
    return await buildAndPlay(plan, session);
  } catch (error) {
    if (!(error instanceof CannotStart || error instanceof MachineStalled)) throw error;
    const kind = error instanceof CannotStart ? 'start' : 'machine';
    return noGrade(session.cases, plan.ran, { kind, message: error.message, output: '' });
  } finally {
    endStrays(plan.folder);
  }
}
