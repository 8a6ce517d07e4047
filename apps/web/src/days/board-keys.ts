import { year, type CalendarDate } from '@last-move/engine';

const YEAR = year();

/** Steps as [days, months], for a board whose months are rows. */
const STEPS: Partial<Record<string, [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const JUMPS: Partial<Record<string, [number, number]>> = {
  Home: [-Infinity, 0],
  End: [Infinity, 0],
  PageUp: [0, -Infinity],
  PageDown: [0, Infinity],
};

function nearest<Item>(items: Item[], number: number): Item | undefined {
  return items[Math.min(Math.max(number, 1), items.length) - 1];
}

/** Where a key takes the focus. Arrows go the way they point, whichever way the board lies. */
export function dateAfterKey(
  key: string,
  { day, month }: CalendarDate,
  monthsAreColumns: boolean,
): CalendarDate | undefined {
  const step = STEPS[key];
  const [days, months] = (monthsAreColumns ? step?.toReversed() : step) ?? JUMPS[key] ?? [];
  if (days === undefined || months === undefined) return undefined;
  if (days !== 0) return nearest(YEAR[month - 1] ?? [], day + days);

  // Months that lack the day are passed over, so that the focus keeps to its line.
  const line = YEAR.flatMap((dates) => dates[day - 1] ?? []);
  return nearest(line, line.findIndex((date) => date.month === month) + 1 + months);
}
