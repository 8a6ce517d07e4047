import { monthName } from '@last-move/engine/days';
import { dueReplies, textOf } from '../cases/dialogue.ts';
import type { Failure, Result } from '../logic/judge.ts';
import { shows } from '../logic/values.ts';

// Likely causes of a failure, for mistakes that beginners often make. Each is offered only when
// what the program did points to it.

const FROM_ZERO = 'An array or list counts from 0, so January is at index 0 and not 1.';
const SHORTEST_MONTH = 28;

/** The first line with which a program answers this word at the start of a legal game. */
function firstReplyTo(word: string, results: Result[]): string {
  const { testCase, fault } = results.find((each) => each.testCase.answers[0] === word) ?? {};
  if (!testCase || fault?.message.answersRead === 0) return '';
  const reply =
    fault?.message.answersRead === 1 ? fault.printed : textOf(dueReplies(testCase)[1] ?? []);
  return reply.split('\n')[0] ?? '';
}

function comparesWithEquals({ testCase, message }: Failure, results: Result[]): string | undefined {
  if (testCase.level > 1 || message.answersRead !== 1) return undefined;
  const [toDay, toMonth] = [firstReplyTo('day', results), firstReplyTo('month', results)];
  if (!toDay || !toMonth || !(toDay.startsWith(toMonth) || toMonth.startsWith(toDay)))
    return undefined;
  return 'The program treats "day" and "month" alike. In Java, == does not compare the text of two strings, so write answer.equals("day").';
}

/** The third answer is the first word that follows a number. */
function leavesLineEnd({ id, message }: Failure): string | undefined {
  if (id !== 'legal' || message.answersRead !== 3) return undefined;
  return 'An error on the second turn often means that nextInt() left the end of its line for nextLine() to read.';
}

function namesNextMonth({ id, message, printed }: Failure): string | undefined {
  if (id !== 'rightDate' && id !== 'start') return undefined;
  const { day, month } = message.date;
  const neighbours = [month + 1, month - 1].map((other) => monthName(((other + 11) % 12) + 1));
  const named = neighbours.find((name) =>
    shows(printed, { day: message.values.day ?? `${day}`, month: name }),
  );
  return (
    named &&
    `The program printed ${named} for ${monthName(month)}, which is one month off. Check its list of names. ${FROM_ZERO}`
  );
}

const lengthHint = (month: number, length: string): string =>
  `The program seems to think that ${monthName(month)} is ${length} than it is. Check that month's length, and whether you need < or <=. ${FROM_ZERO}`;

/** A program that refuses a day early in the month has another mistake. */
function shortensMonth({ id, testCase, message }: Failure, alike: Failure[]): string | undefined {
  if (id !== 'legal' || testCase.level > 1) return undefined;
  const refused = alike.filter((fault) => fault.id === id && fault.testCase.level === 1);
  // To refuse the word "day" is to refuse the next day.
  const days = refused.map(({ message: { kind, date } }) => date.day + (kind === 'day' ? 1 : 0));
  return Math.min(...days) >= SHORTEST_MONTH
    ? lengthHint(message.date.month, 'shorter')
    : undefined;
}

/** So has a program that accepts any number, or that checks no day when the month changes. */
function lengthensMonth({ id, message }: Failure, alike: Failure[]): string | undefined {
  const month = id === 'month:no-such-day' ? Number(message.answer) : message.date.month;
  const isJustOver = alike.every(
    (fault) =>
      (fault.id === 'day:no-such-day' || fault.id === 'month:no-such-day') &&
      Number(fault.message.answer) <= 32,
  );
  const acceptsDay = alike.some(
    (fault) => fault.id === 'day:no-such-day' && fault.message.date.month === month,
  );
  return isJustOver && acceptsDay ? lengthHint(month, 'longer') : undefined;
}

export function hintFor(failure: Failure, results: Result[], isJava: boolean): string | null {
  if (failure.slip) return null;
  const alike = results.flatMap(({ testCase, fault }) =>
    fault && failure.cases.includes(testCase.name) ? fault : [],
  );
  return (
    (isJava ? (comparesWithEquals(failure, results) ?? leavesLineEnd(failure)) : undefined) ??
    namesNextMonth(failure) ??
    shortensMonth(failure, alike) ??
    lengthensMonth(failure, alike) ??
    null
  );
}
