import { argsOf, inputOf, messagesOf, textOf, type Script } from './cases/case.ts';
import { run, type Run } from './run.ts';

/** A student's program, and how to run it. */
export interface Program {
  command: string[];
  folder: string;
  seconds: number;
  /** Give it one answer at a time, as a person would, and not all at once. */
  isTyped: boolean;
}

/** A program that buffers its prompts, or words them wrongly, gets its answer after this long. */
const PATIENCE_MS = { first: 1500, later: 100 };

function runTyped(program: Program, script: Script): Promise<Run> {
  const messages = messagesOf(script);
  const lengthBefore = (answer: number): number =>
    textOf(messages.filter(({ answersRead }) => answersRead <= answer)).length;

  return run({
    ...program,
    command: [...program.command, ...argsOf(script)],
    // The waiting is ours, so it is not charged to the program.
    seconds: program.seconds + (script.answers.length * PATIENCE_MS.later) / 1000,
    feed(child, printed) {
      let typed = 0;
      let timer = setTimeout(type, PATIENCE_MS.first);
      function type(): void {
        clearTimeout(timer);
        if (!child.stdin.writable) return;
        child.stdin.write(`${script.answers[typed++]}\n`);
        if (typed === script.answers.length) child.stdin.end();
        else timer = setTimeout(type, PATIENCE_MS.later);
      }
      child.stdout.on('data', () => printed().length >= lengthBefore(typed) && type());
      child.on('close', () => clearTimeout(timer));
    },
  });
}

export function runScript(program: Program, script: Script): Promise<Run> {
  if (program.isTyped) return runTyped(program, script);
  const command = [...program.command, ...argsOf(script)];
  return run({ ...program, command, feed: ({ stdin }) => stdin.end(inputOf(script)) });
}
