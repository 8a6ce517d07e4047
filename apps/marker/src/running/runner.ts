import { availableParallelism } from 'node:os';
import type { LimitFunction } from 'p-limit';
import { argsOf, inputOf, type Case } from '../cases/case.ts';
import { groupsOf } from '../common/lists.ts';
import { hasHung, wasStopped, type Feed, type Launch, type Run } from './run.ts';
import { typing, type ReplyReader } from './typing.ts';

/** How long a stall of the machine is waited out, and how many of them one case may meet. */
const LONGEST_STALL_SECONDS = 60;
const MOST_STALLS = 4;
/** A check of the machine may take this long, or twice as long as it took before. */
const PROMPT_SECONDS = 1;

export interface Played {
  testCase: Case;
  run: Run;
}

interface HowToPlay {
  /** With a reader the answers are typed one at a time, and otherwise they are all piped. */
  reader?: ReplyReader;
  /** Time beyond the usual limit. */
  extraSeconds?: number;
}

type Launcher = (testCase: Case, how: HowToPlay) => Promise<Run>;

export type Runner = (testCases: Case[], how?: HowToPlay) => Promise<Played[]>;

export class MachineStalled extends Error {
  override message = 'The machine was too slow to tell whether the program runs out of time.';
}

export function launcherOf(
  command: string[],
  seconds: number,
  start: (launch: Pick<Launch, 'command' | 'seconds'>, feed: Feed) => Promise<Run>,
): Launcher {
  return (testCase, { reader, extraSeconds = 0 }) =>
    start(
      { command: [...command, ...argsOf(testCase)], seconds: seconds + extraSeconds },
      reader ? typing(testCase, reader, seconds) : ({ stdin }) => stdin.end(inputOf(testCase)),
    );
}

interface Machine {
  /** Runs something that is sure to end at once, such as `java -version`. */
  startTool: (seconds: number) => Promise<Run>;
  processors?: number;
}

const lastWords = (played: Played): string => played.run.stdout.slice(-12);

/**
 * Plays each game, and plays again any whose time-out the machine may have caused.
 * @param queue Shared by all the builds and runs of a class.
 */
export function runnerOf(launch: Launcher, queue: LimitFunction, machine: Machine): Runner {
  const { startTool, processors = availableParallelism() } = machine;
  let quickest: (Played & { how: HowToPlay }) | undefined;
  let hasGivenUp = false;

  /** Repeats the program's quickest game. That outlasts any stall, so play can then go on. */
  async function isMachineAnswering(): Promise<boolean> {
    const known = quickest;
    const check = await (known
      ? launch(known.testCase, { ...known.how, extraSeconds: LONGEST_STALL_SECONDS })
      : startTool(LONGEST_STALL_SECONDS));
    return check.seconds <= Math.max(PROMPT_SECONDS, 2 * (known?.run.seconds ?? 0));
  }

  /** Gives no run if it timed out while the machine was not answering. */
  async function attempt(testCase: Case, how: HowToPlay): Promise<Run | undefined> {
    if (hasGivenUp) return undefined;
    const run = await launch(testCase, how);
    if (!wasStopped(run) && run.seconds < (quickest?.run.seconds ?? Infinity))
      quickest = { testCase, run, how };
    return !hasHung(run) || (await isMachineAnswering()) ? run : undefined;
  }

  async function play(testCase: Case, how: HowToPlay): Promise<Played> {
    for (let stalls = 0; stalls < MOST_STALLS; stalls++) {
      const run = await queue(attempt, testCase, how);
      if (run) return { testCase, run };
      queue.concurrency = Math.min(queue.concurrency, processors);
    }
    hasGivenUp = true;
    throw new MachineStalled();
  }

  const sureHangs = new Set<string>();
  const newHangs = (all: Played[]): Played[] =>
    all.filter((played) => hasHung(played.run) && !sureHangs.has(lastWords(played)));

  return async (testCases, how = {}) => {
    const isCrowded = queue.concurrency > processors;
    const first = await Promise.all(testCases.map((testCase) => play(testCase, how)));
    // A stall that ended just before the check can have stopped only the runs that were under way.
    // More time-outs than that, at the same words, are the program's own.
    const isDoubtful = (alike: Played[]): boolean => isCrowded || alike.length <= queue.concurrency;
    const doubtful = groupsOf(newHangs(first), lastWords).filter(isDoubtful).flat();
    // Typing depends on timing too.
    const spoilt = isCrowded && how.reader ? first : doubtful;
    if (isCrowded && spoilt.length > 0) queue.concurrency = processors;
    const final = await Promise.all(
      first.map(async (played) => (spoilt.includes(played) ? play(played.testCase, how) : played)),
    );
    for (const hang of newHangs(final)) sureHangs.add(lastWords(hang));
    return final;
  };
}
