import { argsOf, inputOf, type Script } from '../cases/case.ts';
import type { Wording } from '../wording/phrase.ts';
import { run, type Place, type Run } from './run.ts';
import { typeAnswers } from './typing.ts';

/** A student's program, and how to run it. */
export interface Program extends Place {
  command: string[];
  seconds: number;
}

export interface Manner {
  /** Give it one answer at a time, as a person would who knows this much of its wording. */
  typist?: () => Wording;
  isStuck?: (printed: string, silentSeconds: number) => boolean;
  /** Called when an answer is typed with no sign that the program is ready for it. */
  onGuess?: () => void;
}

export function runScript(program: Program, script: Script, manner: Manner): Promise<Run> {
  const { typist, isStuck, onGuess } = manner;
  return run({
    ...program,
    command: [...program.command, ...argsOf(script)],
    isStuck,
    feed(running) {
      if (!typist) running.child.stdin.end(inputOf(script));
      else typeAnswers(running, script, { wording: typist(), seconds: program.seconds, onGuess });
    },
  });
}
