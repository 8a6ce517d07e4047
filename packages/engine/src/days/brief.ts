import type { Fact } from '../chart/conversation.ts';
import type { DaysRecord } from '../record.ts';
import type { DaysQuestion } from './answers.ts';
import { monthName, type CalendarDate } from './calendar.ts';

// The brief's "critical messages". They are marked byte for byte.

const PROMPTS: Partial<Record<DaysQuestion, string>> = {
  field: 'Do you want to increase the day or the month? (day or month): ',
  day: 'Which day do you want to pick: ',
  month: 'Which month do you want to pick: ',
};

// Intl.PluralRules knows this too, but loading it would slow every start.
function ordinal(day: number): string {
  const isTeen = day > 10 && day < 20;
  return `${day}${(isTeen ? undefined : ['th', 'st', 'nd', 'rd'][day % 10]) ?? 'th'}`;
}

function dateLine({ day, month }: CalendarDate, ordinals: boolean): string {
  return `The current date is: ${ordinals ? ordinal(day) : day} of ${monthName(month)}\n`;
}

/** What the strict game prints for a fact. */
export function briefText(fact: Fact<DaysRecord>, { ordinals }: { ordinals: boolean }): string {
  switch (fact.type) {
    case 'turn':
      return `${dateLine(fact.position, ordinals)}It is Player ${fact.seat}'s Turn!\n`;
    case 'asked':
      return PROMPTS[fact.question] ?? '';
    case 'refused':
      return 'Input invalid, please try again!\n';
    case 'won':
      return `${dateLine(fact.position, ordinals)}Player ${fact.seat} is the winner of the game!\n`;
    default:
      return '';
  }
}
