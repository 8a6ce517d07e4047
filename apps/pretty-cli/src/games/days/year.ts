import { styleText } from 'node:util';
import {
  calendarOf,
  lostDates,
  sameDate,
  shortMonthName,
  type BoardDate,
  type CalendarDate,
  type DaysMatch,
} from '@last-move/engine/days';
import { dim, strong } from '../../screen/style.ts';

export const LABEL_WIDTH = 4;
const RULER_DAYS = [1, 5, 10, 15, 20, 25, 30];

// Each has a sign of its own, so that colour only underlines.
const SIGNS = {
  current: strong('yellow', '@'),
  reachable: strong('green', '+'),
  visited: styleText('cyan', 'o'),
  goal: strong('magenta', '*'),
  safe: strong('green', 'S'),
  other: dim('.'),
};

/** The columns that a day takes: two where there is room to space the days out. */
export function pitchFor(months: BoardDate[][], width: number): number {
  const longest = Math.max(...RULER_DAYS, ...months.map((dates) => dates.length));
  return LABEL_WIDTH + 2 * longest <= width ? 2 : 1;
}

export function drawRuler(pitch: number): string {
  const withDay = (line: string, day: number): string =>
    `${line.padEnd(LABEL_WIDTH + (day - 1) * pitch)}${day}`;
  return dim(RULER_DAYS.reduce(withDay, ''));
}

/** A row for each month and a column for each day. */
function drawYear(
  months: BoardDate[][],
  width: number,
  signOf: (date: BoardDate) => string,
): string[] {
  const pitch = pitchFor(months, width);
  const rows = months
    .filter(([first]) => !first?.isOutOfPlay)
    .map((dates) =>
      `${shortMonthName(dates[0]?.month ?? 0)} ${dates.map(signOf).join(' '.repeat(pitch - 1))}`.trimEnd(),
    );
  return [drawRuler(pitch), ...rows];
}

function signOnBoard({ isCurrent, move, isGoal, isVisited, isOutOfPlay }: BoardDate): string {
  if (isOutOfPlay) return ' ';
  if (isCurrent) return SIGNS.current;
  if (move) return SIGNS.reachable;
  if (isVisited) return SIGNS.visited;
  return isGoal ? SIGNS.goal : SIGNS.other;
}

export function drawCalendar(match: DaysMatch, width: number): string[] {
  const { current, reachable, visited, goal } = SIGNS;
  return [
    ...drawYear(calendarOf(match), width, signOnBoard),
    `${current} now  ${reachable} reachable  ${visited} past  ${goal} goal`,
  ];
}

/** The calendar's reachable dates in words, for those who cannot see it or count its columns. */
export function describeReach(match: DaysMatch): string {
  const { month } = match.position;
  const reachable = calendarOf(match)
    .flat()
    .filter(({ move }) => move);
  const days = reachable.filter((date) => date.month === month).map(({ day }) => day);
  const months = reachable
    .filter((date) => date.month !== month)
    .map((date) => shortMonthName(date.month));
  const dayRange = days.length > 1 ? `${days[0]} to ${days.at(-1)}` : days[0];
  return `Later days: ${dayRange ?? 'none'}.\nLater months: ${months.join(', ') || 'none'}.`;
}

export function drawDaysMap(match: DaysMatch, width: number): string[] {
  const safe = lostDates(match);
  const isSafe = (date: CalendarDate): boolean => safe.some((other) => sameDate(other, date));
  return [
    ...drawYear(calendarOf(match), width, (date) =>
      date.isOutOfPlay ? ' ' : isSafe(date) ? SIGNS.safe : SIGNS.other,
    ),
    `${SIGNS.safe} safe position: leave it to win`,
  ];
}
