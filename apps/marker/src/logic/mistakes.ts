import { FIRST_DATE, dateName, monthName, type CalendarDate } from '@last-move/engine/days';
import { MESSAGE_NAMES, type Case, type MessageKind } from '../cases/case.ts';
import { dueReplies, refusalRule, textOf, type Message, type Refusal } from '../cases/dialogue.ts';
import type { Limit } from '../running/limits.ts';
import { awaitsAnswer } from './pieces.ts';
import {
  isSound,
  lastPrompt,
  latest,
  missingMessage,
  piecesAs,
  untruePiece,
  type Reply,
} from './replies.ts';
import { findValue, shows } from './values.ts';

// Says what went wrong in a reply that is not sound.

type AddedText = 'banner' | 'farewell' | 'extra-text' | 'blank-line' | 'repeated-prompt' | 'colour';
export type SlipKind = AddedText | 'missing-date' | 'order' | 'month-name' | 'number-style';

export type MistakeId =
  | keyof typeof RULES
  | ('winner' | 'earlyEnd' | 'lateEnd' | 'unchecked')
  | ('unclear' | 'unfinished' | 'stderr' | 'oddInput' | 'lostInput' | `${Limit} limit`)
  | (`missing ${MessageKind}` | `${MessageKind}:${Refusal['reason']}`)
  | (`slip ${SlipKind}` | `slip reworded ${string}`);

export interface Mistake {
  /** The same wherever one rule is broken, on any date and by any program. */
  id: MistakeId;
  /** What the program did, and in one sentence what it should do. */
  title: string;
  rule: string;
  /** The message that was due, and what was printed in its place. */
  message: Message;
  printed: string;
  /** What to show as due, if not the message. */
  expected?: string;
  /** The kind of slip, if only the wording is wrong. */
  slip?: SlipKind | 'spacing' | 'case' | 'words';
  /** The program printed nothing more. */
  hasStopped?: boolean;
}

type Explanation = Pick<Mistake, 'id' | 'title' | 'rule'> & Partial<Mistake>;

const RULES = {
  stdout: 'Every message must go to standard output.',
  start: 'The game begins on 1 January or, given two arguments, on that DAY and MONTH.',
  ordinal: 'Given a start date, print every day as an ordinal: 1st, 2nd, 3rd.',
  ordinalEnding: 'An ordinal ends in th, except for 1st, 2nd, 3rd, 21st, 22nd, 23rd and 31st.',
  rightDate: "The date line must give the day that the game has reached, and its month's own name.",
  turn: 'Player 1 starts, and the turn passes to the other player after each legal move.',
  sameTurn: 'After a bad answer, the same player must answer again.',
  sameQuestion: 'After the error message, read another answer to the same question.',
  readAgain: 'After the error message, read another answer and go on with the game.',
  oneError: 'Each bad answer gets one error message, and a legal answer gets none.',
  fewErrors: 'Each of several bad answers in a row gets one error message.',
  legal: 'A legal answer must be accepted.',
  playOn: 'The program must keep reading and printing until the game is won.',
  ending: 'After the winner line, the program must end.',
};

function broken(id: keyof typeof RULES, title: string): Explanation {
  return { id, title, rule: RULES[id] };
}

const LOST_TURN = broken('sameTurn', 'Gave the turn to the other player after a bad answer');
export const NO_END = { ...broken('ending', 'Did not end when the game was over'), expected: '' };

export const whenDue = ({ answersRead, answer }: Message): string =>
  answersRead === 0 ? 'before the first answer' : `after the answer "${answer}"`;

const winningRule = ({ brief: { setup } }: Case): string =>
  `The game ends on ${dateName(setup.target)}, and whoever names that date ${setup.last}.`;

const showsDate = (text: string, { day, month }: CalendarDate): boolean =>
  shows(text, { day: `${day}`, month: monthName(month) });

/** After a bad answer, the turn begins again: the same date, and perhaps the other player. */
function restartedTurn(reply: Reply): Explanation | undefined {
  const { before, due, last } = reply;
  const question = lastPrompt(before)?.kind;
  const turn = before.findLast(({ kind }) => kind === 'turn');
  const [dates, turns] = [piecesAs('date', reply), piecesAs('turn', reply)];
  const followsError = before.at(-1)?.kind === 'refusal';
  if (!turn || turns.length === 0 || !(followsError || last.refusal)) return undefined;
  // To accept the same day or month again would look just like this.
  const staysPut =
    (question === 'day' || question === 'month') && +last.answer === turn.date[question];
  if ((staysPut && due.length > 0) || !dates.every(({ text }) => showsDate(text, turn.date)))
    return undefined;
  if (!shows(textOf(turns), turn.values)) return LOST_TURN;
  if (!followsError || question === 'field') return undefined;
  return broken('sameQuestion', 'Started the turn again after a bad answer');
}

function missedError(reply: Reply, testCase: Case): Explanation | undefined {
  const { refusal, answer, answersRead, date } = reply.last;
  const question = lastPrompt(reply.before);
  if (!refusal || !question || missingMessage(reply)?.kind !== 'refusal') return undefined;
  // A program that only ignores the answer asks again, or replies to the next good one.
  const next =
    dueReplies(testCase).find((due, index) => index > answersRead && !due[0]?.refusal) ?? [];
  const isIgnored = [[question], next].some((due) =>
    isSound({ ...reply, due, last: due.at(-1) ?? question }),
  );
  const hasStopped = reply.pieces.every(({ kinds }) => kinds.length === 0);
  const asked = { ...date, [question.kind]: parseInt(answer) };
  const isFirstTry = !reply.before.at(-1)?.refusal;
  const hasMovedOn =
    question.kind === 'field'
      ? isFirstTry && piecesAs('day', reply).length + piecesAs('month', reply).length > 0
      : /^-?\d/.test(answer) && showsDate(textOf(reply.pieces), asked);
  const isAccepted = hasMovedOn && !isIgnored;
  // Error messages are all alike, so the output does not show which of several answers lacks one.
  if (!isAccepted && !isFirstTry && !hasStopped)
    return broken(
      'fewErrors',
      `Printed too few error messages for the bad answers up to "${answer}"`,
    );
  const role = question.kind === 'field' ? '' : ` as the ${question.kind}`;
  const isNoDate = refusal.reason === 'no-such-day' && isAccepted;
  const what = isNoDate ? dateName(asked) : `"${answer}"${role} on ${dateName(date)}`;
  const deadEnd = answer === 'day' ? 'day' : 'month';
  return {
    id: `${refusal.reason === 'dead-end' ? deadEnd : question.kind}:${refusal.reason}`,
    title: `${isAccepted ? 'Accepted' : 'Printed no error message for'} ${what}`,
    rule: refusalRule(reply.last),
    hasStopped,
  };
}

function wrongDate(reply: Reply): Explanation | undefined {
  const [message, printed] = [latest('date', reply), untruePiece('date', reply)?.text];
  if (!message || !printed) return undefined;
  const { date, answersRead, values } = message;
  const day = findValue(printed, 'day', `${date.day}`) ?? '';
  const line = { message, printed };
  if (showsDate(printed, date)) {
    const id = /\D/.test(day) ? 'ordinalEnding' : 'ordinal';
    return { ...broken(id, `Printed "${day}" for "${values.day}"`), ...line };
  }
  if (answersRead === 0 && (!day || showsDate(printed, FIRST_DATE)))
    return { ...broken('start', `Did not start on ${dateName(date)}`), ...line };
  return { ...broken('rightDate', `Printed another date in place of ${dateName(date)}`), ...line };
}

function needlessError(reply: Reply): Explanation | undefined {
  const { before, last } = reply;
  if (last.refusal || piecesAs('refusal', reply).length === 0) return undefined;
  // The spare message may be for the bad answer, or for the legal one after it.
  if (before.at(-1)?.refusal) return broken('oneError', 'Printed one error message too many');
  return broken('legal', `Printed a needless error message ${whenDue(last)}`);
}

function wrongEnd(reply: Reply, testCase: Case): Explanation | undefined {
  const isOver = reply.last.kind === 'winner';
  const hasWinner = piecesAs('winner', reply).length > 0;
  if (isOver && hasWinner && !untruePiece('winner', reply)) return NO_END;
  if (isOver === hasWinner || (isOver && !reply.pieces.some(awaitsAnswer))) return undefined;
  const title = `${isOver ? 'Played on after' : 'Ended the game on'} ${dateName(reply.last.date)}`;
  return { id: isOver ? 'lateEnd' : 'earlyEnd', title, rule: winningRule(testCase) };
}

function wrongPlayer(reply: Reply, testCase: Case): Explanation | undefined {
  const kind = reply.last.kind === 'winner' ? 'winner' : 'turn';
  const [message, printed] = [latest(kind, reply), untruePiece(kind, reply)?.text];
  if (!message || !printed) return undefined;
  const lastTurn = reply.before.slice(reply.before.findLastIndex((each) => each.kind === 'turn'));
  if (lastTurn.some(({ refusal }) => refusal)) return { ...LOST_TURN, message, printed };
  if (kind === 'turn')
    return { ...broken(kind, 'Gave the turn to the wrong player'), message, printed };
  return {
    id: kind,
    title: 'Named the wrong winner',
    rule: winningRule(testCase),
    message,
    printed,
  };
}

function leftOut(message: Message, { before, pieces }: Reply): Explanation {
  const [name, when] = [MESSAGE_NAMES[message.kind], whenDue(message)];
  const title = `Did not print ${name} ${when}`;
  if (pieces.some(awaitsAnswer))
    return { id: `missing ${message.kind}`, title, rule: `Print ${name} here.` };
  const id = before.at(-1)?.refusal ? 'readAgain' : 'playOn';
  return { ...broken(id, `Stopped ${when}`), hasStopped: true };
}

export function mistakeIn(reply: Reply, testCase: Case, stderr: string): Mistake {
  const missing = missingMessage(reply);
  const message = missing ?? reply.last;
  const previous = reply.before.at(-1);
  // A program that quits after an error message has not even read the next answer.
  if (previous?.refusal && reply.pieces.length === 0 && stderr === '') {
    const quit = broken('readAgain', `Stopped ${whenDue(previous)}`);
    return { ...quit, message: previous, expected: message.text, printed: '', hasStopped: true };
  }
  const explanation =
    missing && `\n${stderr}`.includes(`\n${missing.text.trim()}`)
      ? broken('stdout', `Printed ${MESSAGE_NAMES[missing.kind]} on standard error`)
      : (restartedTurn(reply) ??
        missedError(reply, testCase) ??
        wrongDate(reply) ??
        needlessError(reply) ??
        wrongEnd(reply, testCase) ??
        wrongPlayer(reply, testCase) ??
        leftOut(message, reply));
  // The lines that were right are left out.
  const start = reply.pieces.findIndex(({ text }, index) => text !== reply.due[index]?.text);
  const printed = start < 0 ? '' : textOf(reply.pieces.slice(start));
  return { message: reply.due[start] ?? message, printed, ...explanation };
}
