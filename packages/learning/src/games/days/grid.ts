import {
  datesInPlay,
  shortMonthName,
  type CalendarDate,
  type DaysSetup,
} from '@last-move/engine/days';
import { range } from '@last-move/engine/text';
import type { Grid } from '../../grid.ts';

export function daysGrid(setup: DaysSetup): Grid<CalendarDate> {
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
