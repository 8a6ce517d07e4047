import type { QuestionOf, RefusalOf } from '../chart/conversation.ts';
import type { DaysQuestion } from '../days/answers.ts';
import type { NimQuestion } from '../nim/answers.ts';
import type { DaysRecord, GameRecord, NimRecord, PositionOf } from '../record.ts';

// The answers that the scenarios are spelled with. The reasons follow the briefs and the rulings.

export interface Mistake<R extends GameRecord = GameRecord> {
  question: QuestionOf<R>;
  text: string;
  reason: RefusalOf<R>['reason'];
  /** Where the answer is bad, unless it is bad anywhere. */
  at?: PositionOf<R>;
}

export const DAYS_ANSWERS: Record<DaysQuestion, string[]> = {
  field: ['day', 'month'],
  day: ['30', '31'],
  month: ['11', '12'],
  date: ['30', '31', 'November', 'dec'],
};

const NOVEMBER_1 = { day: 1, month: 11 };
const JANUARY_31 = { day: 31, month: 1 };

export const DAYS_MISTAKES: Mistake<DaysRecord>[] = [
  { question: 'field', text: 'DAY', reason: 'not-a-field' },
  { question: 'field', text: 'day', reason: 'dead-end', at: JANUARY_31 },
  { question: 'field', text: 'month', reason: 'dead-end', at: { day: 1, month: 12 } },
  { question: 'day', text: '5abc', reason: 'not-a-number' },
  { question: 'day', text: '31', reason: 'no-such-day', at: NOVEMBER_1 },
  { question: 'day', text: '0', reason: 'day-below-one' },
  { question: 'day', text: '1', reason: 'not-later' },
  { question: 'month', text: 'May', reason: 'not-a-number' },
  { question: 'month', text: '13', reason: 'no-such-month' },
  { question: 'month', text: '2', reason: 'no-such-day', at: JANUARY_31 },
  { question: 'month', text: '1', reason: 'not-later' },
  { question: 'date', text: 'tomorrow', reason: 'not-a-date' },
  { question: 'date', text: '5/2', reason: 'ambiguous-date' },
  { question: 'date', text: '20/13', reason: 'no-such-month' },
  { question: 'date', text: '31', reason: 'no-such-day', at: NOVEMBER_1 },
  { question: 'date', text: 'feb 0', reason: 'day-below-one' },
  { question: 'date', text: '1 Jan', reason: 'not-later' },
  { question: 'date', text: '20 March', reason: 'both-changed', at: { day: 1, month: 1 } },
];

export const NIM_ANSWERS: Record<NimQuestion, string[]> = {
  toss: ['1', '2', '3', 'o'],
  skulls: ['6'],
  first: ['human'],
  level: ['no-chance', 'simple'],
  again: ['no', 'yes'],
};

export const NIM_MISTAKES: Mistake<NimRecord>[] = [
  { question: 'toss', text: '1.5', reason: 'not-a-number' },
  { question: 'toss', text: '4', reason: 'out-of-range' },
  { question: 'toss', text: '3', reason: 'more-than-remain', at: { skulls: 2 } },
  { question: 'toss', text: 'o', reason: 'options-locked', at: { skulls: 6 } },
  { question: 'skulls', text: 'many', reason: 'not-a-number' },
  { question: 'skulls', text: '51', reason: 'out-of-range' },
  { question: 'first', text: 'me', reason: 'not-a-choice' },
  { question: 'level', text: 'easy', reason: 'not-a-choice' },
  { question: 'again', text: 'maybe', reason: 'not-a-choice' },
];
