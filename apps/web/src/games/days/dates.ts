import { dateName, sameDate, type BoardDate, type CalendarDate } from '@last-move/engine/days';
import type { MouseEvent } from 'react';

/** What the grid, the keypad and the marks are all drawn from. */
export interface Dates {
  months: BoardDate[][];
  lost: CalendarDate[];
  current: CalendarDate;
  onPick: ((date: CalendarDate) => void) | undefined;
}

export const codeOf = ({ day, month }: CalendarDate): string => `${day}/${month}`;

/** One listener serves all the dates, so that a date with nothing new to show is not drawn again. */
export function pickerFor({ onPick }: Dates): (event: MouseEvent) => void {
  return ({ target }) => {
    const [day, month] = (target as HTMLElement).dataset.date?.split('/').map(Number) ?? [];
    if (day && month) onPick?.({ day, month });
  };
}

export function stateOf({
  isCurrent,
  move,
  isVisited,
  isOutOfPlay,
}: BoardDate): string | undefined {
  if (isOutOfPlay) return 'past the target';
  if (isCurrent) return 'current';
  if (move) return 'reachable';
  return isVisited ? 'visited' : undefined;
}

export function isLost(date: CalendarDate, { lost }: Dates): boolean {
  return lost.some((other) => sameDate(other, date));
}

/** All that the eye is shown of a date. */
export function labelOf(date: BoardDate, dates: Dates): string {
  const marks = [stateOf(date), date.isGoal && 'goal', isLost(date, dates) && 'lost for the mover'];
  return [dateName(date), ...marks].filter(Boolean).join(', ');
}
