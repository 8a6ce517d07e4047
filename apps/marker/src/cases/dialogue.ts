import { newRecord } from '@last-move/engine';
import {
  briefText,
  days,
  monthName,
  type CalendarDate,
  type DaysFact,
} from '@last-move/engine/days';
import { createActor } from 'xstate';
import { groupsOf } from '../common/lists.ts';
import type { Case, MessageKind } from './case.ts';

// Plays a game on the game's statechart, to find what a correct program prints.

export type Values = Partial<Record<'day' | 'month' | 'player', string>>;

export type Refusal = Extract<DaysFact, { type: 'refused' }>['refusal'];

/** One line or prompt that the brief demands, at its place in a game. */
export interface Message {
  kind: MessageKind;
  text: string;
  values: Values;
  /** The date that the game has reached. */
  date: CalendarDate;
  /** How many answers have been read when it is printed, and the last of them. */
  answersRead: number;
  answer: string;
  /** Why that answer is refused, if it is. */
  refusal?: Refusal;
}

function kindsOf(fact: DaysFact): MessageKind[] {
  if (fact.type === 'asked') return [fact.question.name as MessageKind];
  if (fact.type === 'refused') return ['refusal'];
  return ['date', fact.type === 'won' ? 'winner' : 'turn'];
}

/** The engine's lines for a fact, in the course's words. */
function messagesFor(fact: DaysFact, testCase: Case, answersRead: number): Message[] {
  const { texts } = testCase.brief;
  const answer = testCase.answers[answersRead - 1] ?? '';
  const date = fact.match.position;
  const refusal = fact.type === 'refused' ? fact.refusal : undefined;
  const deadEndText = texts[answer === 'day' ? 'day-dead-end' : 'month-dead-end'];
  const lines = briefText(fact, { ordinals: testCase.start !== undefined }).match(/.+\n?/g) ?? [];
  return lines.map((line, index) => {
    const kind = kindsOf(fact)[index] ?? 'date';
    const number = /\d\w*/.exec(line)?.[0];
    const player = number ? { player: number } : {};
    const values: Values = kind === 'date' ? { day: number, month: monthName(date.month) } : player;
    const ownText = (refusal?.reason === 'dead-end' ? deadEndText : undefined) ?? texts[kind];
    const text = ownText?.replace(/\{(\w+)\}/g, (_, name: keyof Values) => values[name] ?? '');
    return { kind, text: text ?? line, values, date, answersRead, answer, refusal };
  });
}

function play(testCase: Case): Message[] {
  const { brief, start } = testCase;
  const record = newRecord(days, { ...brief.setup, ...(start && { start }) }, 0);
  const actor = createActor(days.chart, { input: { record } });
  const messages: Message[] = [];
  let answersRead = 0;
  actor.on('*', (fact) => messages.push(...messagesFor(fact, testCase, answersRead)));
  actor.start();
  for (const text of testCase.answers) {
    if (messages.at(-1)?.kind === 'winner') break;
    answersRead++;
    actor.send({ type: 'ANSWER', text });
  }
  return messages;
}

const played = new WeakMap<Case, Message[]>();

export function messagesOf(testCase: Case): Message[] {
  const messages = played.get(testCase) ?? play(testCase);
  played.set(testCase, messages);
  return messages;
}

/** The messages that are due before the first answer, and then after each. */
export const dueReplies = (testCase: Case): Message[][] =>
  groupsOf(messagesOf(testCase), ({ answersRead }) => answersRead);

export const textOf = (messages: { text: string }[]): string =>
  messages.map(({ text }) => text).join('');

/** How many answers have been read at each one that is refused. */
export const refusalsIn = (testCase: Case): number[] =>
  messagesOf(testCase).flatMap(({ refusal, answersRead }) => (refusal ? answersRead : []));

/** The sentence that says why an answer must be refused. It is empty for a legal answer. */
export function refusalRule({ refusal }: Message): string {
  if (!refusal) return '';
  const purpose = refusal.reason === 'dead-end' ? ' to avoid a deadlock' : '';
  return `${refusal.message.slice(0, -1)}, so this answer must be refused with the error message${purpose}.`;
}

/** The last date and the winner. */
export const endingOf = (testCase: Case): string => textOf(messagesOf(testCase).slice(-2));

/** Each date line, followed by the turn line of the player whose turn it is not. */
export function lostTurnsIn(testCase: Case): string[] {
  return messagesOf(testCase).flatMap(({ kind, text, values }, index, all) => {
    const line = testCase.brief.texts.turn ?? text.replace(/\d/, '{player}');
    const other = line.replaceAll('{player}', values.player === '1' ? '2' : '1');
    return kind === 'turn' ? all[index - 1]?.text + other : [];
  });
}

export function isExactOutput(testCase: Case, output: string): boolean {
  if (!testCase.hasOddInput) return output === textOf(messagesOf(testCase));
  if (lostTurnsIn(testCase).some((lines) => output.includes(lines))) return false;
  return (
    output.startsWith(textOf(dueReplies(testCase)[0] ?? [])) && output.endsWith(endingOf(testCase))
  );
}

/** Adds the shortest way from a date to the end. The month goes first, so both dates exist. */
export function finished(testCase: Case, reached = messagesOf(testCase).at(-1)?.date): Case {
  const { target } = testCase.brief.setup;
  const { day, month } = reached ?? target;
  const toMonth = month < target.month ? ['month', `${target.month}`] : [];
  const toDay = day < target.day ? ['day', `${target.day}`] : [];
  const rest = [...toMonth, ...toDay];
  return rest.length > 0 ? { ...testCase, answers: [...testCase.answers, ...rest] } : testCase;
}
