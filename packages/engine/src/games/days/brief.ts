import type { Fact } from '../../rules/game.ts';
import type { RefusalReason } from '../../rules/verdict.ts';
import { monthName, type CalendarDate } from './calendar.ts';
import type { DaysSetup } from './setup.ts';

// The brief's "critical messages", but for its prompts. They are marked byte for byte.

export type DaysFact = Fact<DaysSetup, CalendarDate, RefusalReason>;

function ordinal(day: number): string {
  const isTeen = day > 10 && day < 20;
  return `${day}${(isTeen ? undefined : ['th', 'st', 'nd', 'rd'][day % 10]) ?? 'th'}`;
}

function dateLine({ day, month }: CalendarDate, ordinals: boolean): string {
  return `The current date is: ${ordinals ? ordinal(day) : day} of ${monthName(month)}\n`;
}

/** What the strict game prints for a fact. */
export function briefText(fact: DaysFact, { ordinals }: { ordinals: boolean }): string {
  const { position, seat } = fact.match;
  switch (fact.type) {
    case 'turn':
      return `${dateLine(position, ordinals)}It is Player ${seat}'s Turn!\n`;
    case 'asked':
      return `${fact.question.prompt} `;
    case 'refused':
      return 'Input invalid, please try again!\n';
    case 'won':
      return `${dateLine(position, ordinals)}Player ${fact.seat} is the winner of the game!\n`;
    default:
      return '';
  }
}
