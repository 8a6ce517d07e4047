import {
  briefText,
  createDaysActor,
  explainDaysRefusal,
  judgeStart,
  newDaysRecord,
  parseWholeNumber,
  quote,
  type CalendarDate,
} from '@last-move/engine';
import { UsageError } from '@last-move/terminal';
import type { Command } from './command.ts';
import { converse } from './converse.ts';

function startDate(words: string[]): CalendarDate {
  if (words.length !== 2) throw new UsageError('A start date is two numbers: a day and a month.');
  const [day, month] = words.map(parseWholeNumber);
  if (day === undefined || month === undefined) {
    throw new UsageError(`DAY and MONTH must be whole numbers, not ${quote(words.join(' '))}.`);
  }
  const verdict = judgeStart({ day, month });
  if (verdict.kind === 'refused') throw new UsageError(explainDaysRefusal(verdict.refusal));
  return verdict.date;
}

export const daysCommand: Command = {
  name: 'days-of-the-year',
  synopsis: '[DAY MONTH]',
  help: `Two players take turns to raise the day or the month of a date.
Whoever names 31 December wins. Answer "day" or "month", then a number.

  DAY MONTH       Start on this date (5 2 is 5 February), and print ordinals`,
  flags: [],
  prepare(words) {
    const ordinals = words.length > 0;
    // Two humans leave nothing to chance, so any seed will do.
    const record = newDaysRecord(ordinals ? { start: startDate(words) } : {}, 0);
    return (stdio, inspect) => {
      const actor = createDaysActor({ record, firstQuestion: 'field' }, inspect);
      return converse(actor, (fact) => briefText(fact, { ordinals }), stdio);
    };
  },
};
