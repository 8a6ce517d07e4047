import { dueReplies, messagesOf, textOf, type Message } from '../cases/dialogue.ts';
import type { Case } from '../cases/case.ts';
import { awaitsAnswer, type Piece } from './pieces.ts';
import { isSound } from './replies.ts';
import { shows } from './values.ts';

// The brief does not say how to read a blank line or two words, but it forbids a crash. So a case
// with such odd input is judged only by how it starts, whose turn it is, and how it ends.

export const ODD_INPUT = {
  id: 'oddInput',
  rule: 'An answer such as a blank line must not stop the game or cost a player their turn, so refuse or skip it, and play on.',
} as const;

export const ODD_GAME = 'in a game with blank lines and other odd answers';

/** Whether the output ends as the game does, in whatever words the program uses. */
export function playsToTheEnd(testCase: Case, all: Piece[]): boolean {
  const pieces = all.slice(all.findLastIndex(awaitsAnswer) + 1);
  const due = dueReplies(testCase).at(-1) ?? [];
  return isSound({ pieces, due, before: [], last: due.at(-1) as Message });
}

/** The first date that is followed by the wrong player. */
export function lostTurnIn(
  testCase: Case,
  pieces: Piece[],
): { expected: string; printed: string } | undefined {
  const messages = messagesOf(testCase);
  const lines = pieces.filter(({ kinds }) => kinds.includes('date') || kinds.includes('turn'));
  for (const [index, date] of lines.entries()) {
    const turn = lines[index + 1];
    if (date.kinds.join() !== 'date' || turn?.kinds.join() !== 'turn' || turn.match !== 'exact')
      continue;
    const at = messages.findIndex(
      ({ kind, values }) => kind === 'date' && shows(date.text, values),
    );
    const due = messages[at + 1];
    if (due?.kind === 'turn' && !shows(turn.text, due.values))
      return { expected: textOf(messages.slice(at, at + 2)), printed: textOf([date, turn]) };
  }
  return undefined;
}
