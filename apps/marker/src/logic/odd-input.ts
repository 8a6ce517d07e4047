import { dueReplies, type Message } from '../cases/dialogue.ts';
import type { Case } from '../cases/case.ts';
import { awaitsAnswer, piecesOf, type Example } from './pieces.ts';
import { isSound } from './replies.ts';

// The brief does not say how to read a blank line or two words, but it forbids a crash. So a case
// with such odd input is judged only by how it starts and ends, and either player may win it.

export const ODD_INPUT = {
  id: 'oddInput',
  rule: 'The brief forbids a crash or a deadlock whatever is typed, so refuse or skip an answer such as a blank line, and play on.',
};

export const ODD_GAME = 'in a game with blank lines and other odd answers';

/** Whether the output ends as a game does, in whatever words the program uses. */
export function playsToTheEnd(testCase: Case, output: string, examples: Example[]): boolean {
  const all = [...piecesOf(output, examples)];
  const pieces = all.slice(all.findLastIndex(awaitsAnswer) + 1);
  const due = (dueReplies(testCase).at(-1) ?? []).map((message) =>
    message.kind === 'winner' ? { ...message, values: {} } : message,
  );
  return isSound({ pieces, due, before: [], last: due.at(-1) as Message });
}
