import { newRecord } from '@last-move/engine';
import { briefText, days, type CalendarDate, type DaysFact } from '@last-move/engine/days';
import { createActor } from 'xstate';

export const BRIEF_LEVELS = [1, 2, 3] as const;
export type BriefLevel = (typeof BRIEF_LEVELS)[number];

/** What a program is given. */
export interface Script {
  start?: CalendarDate;
  answers: string[];
}

export interface Case extends Script {
  level: BriefLevel;
  name: string;
}

/** One line or prompt that the brief demands. */
export interface Message {
  text: string;
  fact: DaysFact;
  /** How many answers have been read when it is printed. */
  answersRead: number;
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

/** The right output, as the statechart gives it. */
export function messagesOf(script: Script): Message[] {
  const { start } = script;
  const record = newRecord(days, start ? { start } : {}, 0);
  const actor = createActor(days.chart, { input: { record } });
  const messages: Message[] = [];
  let answersRead = 0;
  actor.on('*', (fact) => {
    const lines = briefText(fact, { ordinals: start !== undefined }).match(/.+\n?/g) ?? [];
    messages.push(...lines.map((text) => ({ text, fact, answersRead })));
  });
  actor.start();
  for (const text of script.answers) {
    answersRead++;
    actor.send({ type: 'ANSWER', text });
  }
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
