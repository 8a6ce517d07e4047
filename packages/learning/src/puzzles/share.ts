import { countOf } from '@last-move/engine/text';
import { dailyProgress } from './streak.ts';

/** A result to send to a friend. It is made without the puzzle, so it cannot give the answer away. */
export function dailyShareText(solved: ReadonlySet<string>, today: Date): string {
  const { isSolvedToday, streak, week } = dailyProgress(solved, today);
  const date = today.toLocaleDateString('en-GB', { dateStyle: 'long' });
  const weekSoFar = week.slice(0, week.findIndex(({ isToday }) => isToday) + 1);
  return [
    `Last Move puzzle, ${date}: ${isSolvedToday ? 'solved!' : 'not solved yet.'}`,
    `This week: ${weekSoFar.map(({ isSolved }) => (isSolved ? '🟨' : '⬜')).join('')}`,
    `Streak: ${countOf(streak, 'day')}`,
  ].join('\n');
}
