import { LAST_DATE, sameDate, type CalendarDate } from '../days/calendar.ts';
import { dateName } from '../days/words.ts';
import { parseMove, type Move } from '../game.ts';
import type { Pile } from '../nim/rules.ts';
import type { GameName } from '../record.ts';

// The winning idea of each game, in words. Which move wins is always the solver's to say.

export interface Lesson<Position> {
  idea: string;
  /** The idea in a few words, to follow "a chance to". */
  aim: string;
  whereToLook(position: Position): string;
  /** A move as an order: "Move to 21 February". */
  order(move: Move, to: Position): string;
  whyItWins(to: Position): string;
}

const gap = ({ day, month }: CalendarDate): string => `${day} - ${month} = ${day - month}`;

const days: Lesson<CalendarDate> = {
  idea: "Name a date whose day is 19 more than its month's number. Any reply breaks that gap, and you can always restore it.",
  aim: 'make the day 19 more than the month',
  whereToLook: (date) =>
    `Take the month's number from the day. Here that is ${gap(date)}. What is it on the date that wins?`,
  order: (_, to) => `Move to ${dateName(to)}`,
  whyItWins: (to) =>
    sameDate(to, LAST_DATE)
      ? 'Whoever names it wins.'
      : `There ${gap(to)}, as on 31 December. Any reply breaks that gap, and you can always restore it.`,
};

const nim: Lesson<Pile> = {
  idea: 'Leave one skull more than a multiple of four. Then make each pair of tosses add up to four.',
  aim: 'leave one more than a multiple of four',
  whereToLook: ({ skulls }) =>
    `Set one of the ${skulls} skulls aside for the loser, and count the rest in fours. Are any left over?`,
  order: (move) => `Toss ${parseMove(move).amount}`,
  whyItWins: ({ skulls }) =>
    skulls === 1
      ? 'That leaves only the last skull.'
      : `That leaves ${skulls}, one more than a multiple of four. From then on, make each pair of tosses add up to four.`,
};

export const LESSONS: Record<GameName, Lesson<CalendarDate | Pile>> = { days, nim };
