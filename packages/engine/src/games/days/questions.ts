import type { CommonAnswer } from '../../chart/context.ts';
import { rematchQuestion, type JudgedQuestion } from '../../chart/questions.ts';
import { parseMove } from '../../rules/rules.ts';
import { accept, refuse, type Verdict } from '../../rules/verdict.ts';
import { parseWholeNumber } from '../../words/numbers.ts';
import { dateName, isWithin, monthName, sameDate, type CalendarDate } from './calendar.ts';
import type { DaysMatch } from './setup.ts';
import { judgeDate, judgeTypedDate, readPart } from './typed-date.ts';

type Part = keyof CalendarDate;

/** `day` and `month` choose which part of the date to raise. A number must then follow. */
export type DaysAnswer = CommonAnswer | { type: Part };

type DaysQuestion = JudgedQuestion<DaysAnswer, DaysMatch>;

const isPart = (text: string): text is Part => text === 'day' || text === 'month';

function canRaise(part: Part, { legalMoves }: DaysMatch): boolean {
  return legalMoves.some((move) => parseMove(move).verb === part);
}

function judgePart(part: Part, match: DaysMatch): Verdict<DaysAnswer> {
  if (canRaise(part, match)) return accept({ type: part });
  return refuse('dead-end', `The ${part} cannot go any higher from here.`);
}

/** The move that leads to a date, or the reason why none does. */
export function judgeMove(to: CalendarDate, match: DaysMatch): Verdict<DaysAnswer> {
  const { record, rules, position, legalMoves } = match;
  const move = legalMoves.find((legal) => sameDate(rules.play(position, legal), to));
  if (move) return accept({ type: 'move', move });

  const { leap, target } = record.setup;
  const date = judgeDate(to, leap);
  if (date.kind === 'refused') return date;
  if (!isWithin(to, target))
    return refuse(
      'past-target',
      `Neither the day nor the month may pass the target's, ${dateName(target)}.`,
    );
  if (to.month <= position.month || to.day === position.day) {
    return refuse('not-later', `The date must move forward from ${dateName(position)}.`);
  }
  const ways = [
    ...(canRaise('day', match) ? [`stay in ${monthName(position.month)}`] : []),
    ...(canRaise('month', match) ? [`keep day ${position.day}`] : []),
  ];
  return refuse('both-changed', `Change the day or the month, not both: ${ways.join(', or ')}.`);
}

function numberQuestion(part: Part): DaysQuestion {
  return {
    name: part,
    prompt: `Which ${part} do you want to pick:`,
    judge(text, match, { strict }) {
      const number = strict ? parseWholeNumber(text) : readPart(part, text);
      const orName = part === 'month' && !strict ? ", or a month's name" : '';
      if (number === undefined)
        return refuse('not-a-number', `That is not a whole number${orName}.`);
      return judgeMove({ ...match.position, [part]: number }, match);
    },
  };
}

/** The brief opens a turn with `field`. The friendly games open it with `date`. */
export const questions: Record<'field' | 'date' | Part | 'again', DaysQuestion> = {
  field: {
    name: 'field',
    prompt: 'Do you want to increase the day or the month? (day or month):',
    judge: (text, match) =>
      isPart(text)
        ? judgePart(text, match)
        : refuse('not-a-field', 'The answer must be "day" or "month".'),
  },
  date: {
    name: 'date',
    prompt: 'Type a date',
    judge(text, match) {
      const word = text.toLowerCase();
      if (isPart(word)) return judgePart(word, match);
      const typed = judgeTypedDate(text, match.position);
      return typed.kind === 'refused' ? typed : judgeMove(typed.value, match);
    },
  },
  day: numberQuestion('day'),
  month: numberQuestion('month'),
  // Nobody needs a button to stop playing.
  again: {
    ...rematchQuestion('What next?'),
    choices: [{ value: 'yes', label: 'Play again' }],
  },
};
