import { newRecord } from '@last-move/engine';
import { days, type CalendarDate, type DaysFact } from '@last-move/engine/days';
import { createActor } from 'xstate';
import { linesFor, type Brief, type Line } from './brief.ts';

export const BRIEF_LEVELS = [1, 2, 3] as const;
export type BriefLevel = (typeof BRIEF_LEVELS)[number];

/** What a program is given. */
export interface Script {
  brief: Brief;
  start?: CalendarDate;
  answers: string[];
}

export interface Case extends Script {
  level: BriefLevel;
  name: string;
}

/** A line, at its place in a game. */
export interface Message extends Line {
  fact: DaysFact;
  /** How many answers have been read when it is printed. */
  answersRead: number;
  /** The last of them. */
  answer: string;
}

/** Joins answers that are written with spaces between them, as in `day 5 month 2`. */
export function answers(...phrases: (string | string[])[]): string[] {
  return phrases.flat().flatMap((phrase) => phrase.split(' '));
}

export function argsOf({ start }: Script): string[] {
  return start ? [`${start.day}`, `${start.month}`] : [];
}

export function inputOf(script: Script): string {
  return script.answers.map((answer) => `${answer}\n`).join('');
}

function play({ brief, start, answers: typed }: Script): Message[] {
  const record = newRecord(days, { ...brief.setup, ...(start && { start }) }, 0);
  const actor = createActor(days.chart, { input: { record } });
  const messages: Message[] = [];
  let answersRead = 0;
  actor.on('*', (fact) => {
    const answer = typed[answersRead - 1] ?? '';
    const lines = linesFor(fact, brief, { ordinals: start !== undefined, answer });
    messages.push(...lines.map((line) => ({ ...line, fact, answersRead, answer })));
  });
  actor.start();
  for (const text of typed) {
    if (messages.at(-1)?.kind === 'winner') break;
    answersRead++;
    actor.send({ type: 'ANSWER', text });
  }
  return messages;
}

const played = new WeakMap<Script, Message[]>();

/** The right output, as the statechart gives it. */
export function messagesOf(script: Script): Message[] {
  const messages = played.get(script) ?? play(script);
  played.set(script, messages);
  return messages;
}

export function textOf(messages: Message[]): string {
  return messages.map(({ text }) => text).join('');
}

/** The shortest legal answers from one date to a later one. The month goes first, so both exist. */
export function travel(from: CalendarDate, to: CalendarDate): string[] {
  return answers(
    to.month > from.month ? `month ${to.month}` : [],
    to.day > from.day ? `day ${to.day}` : [],
  );
}
