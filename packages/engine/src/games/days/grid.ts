import type { Grid } from '../../rules/words.ts';
import { range } from '../../words/numbers.ts';
import { datesInPlay } from './board.ts';
import { shortMonthName, type CalendarDate } from './calendar.ts';
import type { DaysSetup } from './setup.ts';

export function grid(setup: DaysSetup): Grid<CalendarDate> {
  return {
    rowLabels: range(1, setup.target.month).map(shortMonthName),
    columns: setup.target.day,
    cells: datesInPlay(setup)
      .toReversed()
      .map((date) => ({
        position: date,
        label: `${date.day}`,
        row: date.month - 1,
        column: date.day - 1,
      })),
  };
}
