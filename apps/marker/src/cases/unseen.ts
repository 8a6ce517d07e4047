import { datesInPlay, type CalendarDate } from '@last-move/engine/days';
import { range } from '@last-move/engine/text';
import { digest } from '../common/digest.ts';
import type { Brief, Case } from './case.ts';

const GAMES = 3;
/** Each move goes to one of the next few days or months, so that no two games are likely to agree. */
const CHOICES = 6;

/** Legal games that are in no hand-out, so that a table of its answers cannot play them. */
export function unseenCases(known: Case[], brief: Brief, seed: string): Case[] {
  const dates = datesInPlay(brief.setup);
  function answersFrom({ day, month }: CalendarDate, chance: string): string[] {
    const moves = [
      ...dates.filter((to) => to.month === month && to.day > day).slice(0, CHOICES),
      ...dates.filter((to) => to.day === day && to.month > month).slice(0, CHOICES / 2),
    ];
    const to = moves[parseInt(chance.slice(0, 8), 16) % moves.length];
    if (!to) return [];
    const field = to.day === day ? 'month' : 'day';
    return [field, `${to[field]}`, ...answersFrom(to, digest(chance))];
  }
  return range(1, GAMES).flatMap((number) => {
    const answers = answersFrom({ day: 1, month: 1 }, digest([seed, number]));
    if (known.some((other) => other.answers.join() === answers.join())) return [];
    return { level: 1, name: 'a legal game that is not in the hand-out', brief, answers };
  });
}
