// A day is a date on the player's own calendar, and never 24 hours: clocks change.

const WEEKDAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];

export interface DayOfWeek {
  name: string;
  isSolved: boolean;
  isToday: boolean;
}

export interface DailyProgress {
  isSolvedToday: boolean;
  /** Days in a row. Today's puzzle does not break the streak until the day is over. */
  streak: number;
  /** This week, from Monday. */
  week: DayOfWeek[];
}

/** 5 March 2027 is 20270305. */
export function dayNumber(date: Date): number {
  return date.getFullYear() * 10_000 + (date.getMonth() + 1) * 100 + date.getDate();
}

export function dailyPuzzleId(date: Date): string {
  return `day-${dayNumber(date)}`;
}

/** At noon, which no change of clocks skips. */
function daysAfter(date: Date, days: number): Date {
  return new Date(date.getFullYear(), date.getMonth(), date.getDate() + days, 12);
}

/** `solved` holds the ids of the puzzles that the player has solved. */
export function dailyProgress(solved: ReadonlySet<string>, today: Date): DailyProgress {
  const isSolved = (daysFromToday: number): boolean =>
    solved.has(dailyPuzzleId(daysAfter(today, daysFromToday)));

  let daysBefore = 0;
  while (isSolved(-daysBefore - 1)) daysBefore++;

  const weekday = (today.getDay() + 6) % 7;
  return {
    isSolvedToday: isSolved(0),
    streak: daysBefore + Number(isSolved(0)),
    week: WEEKDAYS.map((name, index) => ({
      name,
      isSolved: isSolved(index - weekday),
      isToday: index === weekday,
    })),
  };
}
