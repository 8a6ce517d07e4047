import { newRecord, parseWholeNumber, quote } from '@last-move/engine';
import {
  briefText,
  days,
  judgeStart,
  type CalendarDate,
  type DaysFact,
} from '@last-move/engine/days';
import { UsageError, valueOrUsage } from '@last-move/terminal';
import type { Command } from '../command.ts';

function startDate(words: string[]): CalendarDate {
  if (words.length !== 2) throw new UsageError('A start date is two numbers: a day and a month.');
  const [day, month] = words.map(parseWholeNumber);
  if (day === undefined || month === undefined) {
    throw new UsageError(`DAY and MONTH must be whole numbers, not ${quote(words.join(' '))}.`);
  }
  return valueOrUsage(judgeStart({ day, month }));
}

export const daysCommand: Command = {
  name: 'days-of-the-year',
  synopsis: '[DAY MONTH]',
  help: `Two players take turns to raise the day or the month of a date.
Whoever names 31 December wins. Answer "day" or "month", then a number.

  DAY MONTH       Start on this date (5 2 is 5 February), and print ordinals`,
  flags: [],
  game: days,
  prepare(words) {
    const ordinals = words.length > 0;
    return {
      // Two humans leave nothing to chance, so any seed will do.
      record: newRecord(days, ordinals ? { start: startDate(words) } : {}, 0),
      textOf: (fact: DaysFact) => briefText(fact, { ordinals }),
    };
  },
};
