import { availableParallelism } from 'node:os';
import type { LimitFunction } from 'p-limit';
import { argsOf, inputOf, type Case } from '../cases/case.ts';
import { groupsOf } from '../common/lists.ts';
import { hasHung, run, type Launch, type Run } from './run.ts';
import { typing, type ReplyReader } from './typing.ts';

export interface Played {
  game: Case;
  run: Run;
}

/** With a reader it types one answer at a time, and otherwise pipes them all. */
type Launcher = (game: Case, reader?: ReplyReader) => Promise<Run>;

export type Runner = (games: Case[], reader?: ReplyReader) => Promise<Played[]>;

export function launcherOf(program: Launch): Launcher {
  return (game, reader) =>
    run(
      { ...program, command: [...program.command, ...argsOf(game)] },
      reader ? typing(game, reader, program.seconds) : ({ stdin }) => stdin.end(inputOf(game)),
    );
}

const lastWords = (played: Played): string => played.run.stdout.slice(-12);

/**
 * Plays each game, and then plays again any that a busy machine may have spoilt.
 * @param queue Shared by all the builds and runs of a class.
 */
export function runnerOf(
  launch: Launcher,
  queue: LimitFunction,
  processors = availableParallelism(),
): Runner {
  const sureHangs = new Set<string>();
  const newHangs = (all: Played[]): Played[] =>
    all.filter((played) => hasHung(played.run) && !sureHangs.has(lastWords(played)));
  return async (games, reader) => {
    const play = (game: Case): Promise<Played> =>
      queue(async () => ({ game, run: await launch(game, reader) }));
    const isCrowded = queue.concurrency > processors;
    const first = await Promise.all(games.map(play));
    // One stall can stop only the runs under way. More than that, at the same words, is a real hang.
    const isDoubtful = (alike: Played[]): boolean => isCrowded || alike.length <= queue.concurrency;
    const doubtful = groupsOf(newHangs(first), lastWords).filter(isDoubtful).flat();
    // Typing depends on timing too.
    const spoilt = isCrowded && reader ? first : doubtful;
    if (isCrowded && spoilt.length > 0) queue.concurrency = processors;
    const final = await Promise.all(
      first.map(async (played) => (spoilt.includes(played) ? play(played.game) : played)),
    );
    for (const hang of newHangs(final)) sureHangs.add(lastWords(hang));
    return final;
  };
}
