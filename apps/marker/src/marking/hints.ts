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
  const { game, fault } = results.find((each) => each.game.answers[0] === word) ?? {};
  if (!game || fault?.message.answersRead === 0) return '';
  const reply =
    fault?.message.answersRead === 1 ? fault.printed : textOf(dueReplies(game)[1] ?? []);
  return reply.split('\n')[0] ?? '';
}

function comparesWithEquals({ game, message }: Failure, results: Result[]): string | undefined {
  if (game.level > 1 || message.answersRead !== 1) return undefined;
  const [toDay, toMonth] = [firstReplyTo('day', results), firstReplyTo('month', results)];
  if (!toDay || !toMonth || !(toDay.startsWith(toMonth) || toMonth.startsWith(toDay)))
    return undefined;
  return 'The program treats "day" and "month" alike. In Java, == does not compare the text of two strings, so write answer.equals("day").';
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

/** A program that refuses or accepts every number has another mistake than a month's length. */
function misjudgesLength({ cases }: Failure, results: Result[]): string | undefined {
  const faults = results.flatMap(({ game, fault }) =>
    fault && cases.includes(game.name) ? fault : [],
  );
  const refused = faults.filter(({ id, game }) => id === 'legal' && game.level === 1);
  const accepted = faults.filter(({ id }) => id === 'day:no-such-day');
  const hint = ([first]: Failure[], length: string): string | undefined =>
    first &&
    `The program seems to think that ${monthName(first.message.date.month)} is ${length} than it is. Check that month's length, and whether you need < or <=. ${FROM_ZERO}`;
  if (refused.length > 0)
    return refused.every(({ message }) => message.date.day >= SHORTEST_MONTH)
      ? hint(refused, 'shorter')
      : undefined;
  return faults.every(
    ({ id, message }) => id.endsWith('no-such-day') && Number(message.answer) <= 32,
  )
    ? hint(accepted, 'longer')
    : undefined;
}

export function hintFor(failure: Failure, results: Result[], isJava: boolean): string | null {
  if (failure.slip) return null;
  return (
    (isJava ? comparesWithEquals(failure, results) : undefined) ??
    namesNextMonth(failure) ??
    misjudgesLength(failure, results) ??
    null
  );
}
