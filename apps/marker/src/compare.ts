import { messagesOf, textOf, type Message, type Script } from './cases/case.ts';
import { brokenRule, type Rule } from './rules.ts';
import type { Run } from './run.ts';

export type FaultKind = 'wrong-text' | 'crash' | 'hang' | 'flood';

/** The first place where a run departs from the brief. */
export interface Fault {
  kind: FaultKind;
  rule: Rule;
  answersRead: number;
  /** How much of the output was right. */
  offset: number;
  expected: string;
  printed: string;
  run: Run;
}

const LONGEST_EXCERPT = 100;

export function commonLength(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

function kindOf({ ending }: Run, stoppedShort: boolean): FaultKind {
  if (ending === 'time limit') return 'hang';
  if (ending === 'output limit') return 'flood';
  // A crash that follows wrong text is most likely caused by it.
  return ending !== 0 && stoppedShort ? 'crash' : 'wrong-text';
}

/** The message that holds the first wrong character, or one past the last. */
function blamedMessage(messages: Message[], offset: number, character: string): number {
  let end = 0;
  const index = messages.findIndex(({ text }) => {
    end += text.length;
    // Stray white space after a message is that message's fault, not the next one's.
    return offset < end || (offset === end && /\s/.test(character));
  });
  return index < 0 ? messages.length : index;
}

/** The brief marks the output alone, so the exit status and stderr cannot fail a run. */
export function faultIn(script: Script, run: Run): Fault | undefined {
  const { stdout, ending } = run;
  const messages = messagesOf(script);
  const wanted = textOf(messages);
  if (stdout === wanted && ending !== 'time limit' && ending !== 'output limit') return undefined;

  const offset = commonLength(wanted, stdout);
  const index = blamedMessage(messages, offset, stdout[offset] ?? '');
  const expected = messages[index]?.text ?? '';
  const right = stdout.slice(textOf(messages.slice(0, index)).length, offset);
  // Up to the end of the line or prompt in which the difference lies.
  const wrong =
    /^.*?(\n|(?<=pick|month\)): ?|$)/s.exec(stdout.slice(offset, offset + LONGEST_EXCERPT))?.[0] ??
    '';
  const printed = right + wrong;
  return {
    kind: kindOf(run, offset === stdout.length),
    rule: brokenRule(messages, index, printed, {
      hasStart: script.start !== undefined,
      stderr: run.stderr,
    }),
    answersRead: messages[index]?.answersRead ?? script.answers.length,
    offset,
    expected,
    printed,
    run,
  };
}
