import type { CalendarDate, DaysSetup } from '@last-move/engine/days';

export const BRIEF_LEVELS = [1, 2, 3];

export const MESSAGE_NAMES = {
  date: 'the date line',
  turn: 'the turn line',
  field: 'the day-or-month prompt',
  day: 'the day prompt',
  month: 'the month prompt',
  refusal: 'the error message',
  winner: 'the winner line',
};

export type MessageKind = keyof typeof MESSAGE_NAMES;

/** What a course sets: the rules, and any texts of its own. */
export interface Brief {
  setup: DaysSetup;
  texts: Partial<Record<MessageKind | 'day-dead-end' | 'month-dead-end', string>>;
}

/** One test game: what a program is given, and the brief that says what it must print. */
export interface Case {
  level: number;
  name: string;
  brief: Brief;
  start?: CalendarDate;
  answers: string[];
  /** It types what the brief leaves open, such as a blank line, so more than one output is right. */
  hasOddInput?: boolean;
}

type Prompt = 'field' | 'day' | 'month';

export const isPrompt = (kind: keyof Brief['texts']): kind is Prompt =>
  kind === 'field' || kind === 'day' || kind === 'month';

export const argsOf = ({ start }: Case): string[] =>
  start ? [`${start.day}`, `${start.month}`] : [];

export const inputOf = ({ answers }: Case): string => answers.map((text) => `${text}\n`).join('');
