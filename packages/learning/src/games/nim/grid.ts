import { hasRows, rowsOf, shapesWithin, totalOf, type Pile } from '@last-move/engine/nim';
import { range } from '@last-move/engine/text';
import type { Grid } from '../../grid.ts';

/** A smaller pile would not show its pattern. */
const SMALLEST_PILE = 20;
/** The longest of two rows, and the most positions of three or more, that fit on a page. */
const LONGEST_ROW = 12;
const MOST_POSITIONS = 150;

const cutTo = (longest: number, rows: readonly number[]): number[] =>
  rows.map((row) => Math.min(row, longest));

function noteOnCut(longest: number, rows: readonly number[]): string | undefined {
  return rows.some((row) => row > longest)
    ? `This game is too big for one grid. These are its last positions, with up to ${longest} skulls in a row.`
    : undefined;
}

function inReadingOrder(piles: Pile[], columns: number): Grid<Pile> {
  return {
    rowLabels: [],
    columns,
    cells: piles.map((position, index) => ({
      position,
      label: rowsOf(position).join(),
      row: Math.floor(index / columns),
      column: index % columns,
    })),
  };
}

function pileGrid(start: number): Grid<Pile> {
  const most = Math.max(start, SMALLEST_PILE);
  const piles = range(0, most).map((skulls) => ({ skulls }));
  return {
    ...inReadingOrder(piles, most < 28 ? 7 : 10),
    note:
      most > start
        ? `This game starts at ${start} skulls. The grid goes on to ${most}, to show the pattern.`
        : undefined,
  };
}

/** The first row runs down the grid, and the second across. */
function twoRowsGrid(rows: readonly number[]): Grid<Pile> {
  const [down = 0, across = 0] = cutTo(LONGEST_ROW, rows);
  const piles = range(0, down).flatMap((first) =>
    range(0, across).map((second) => ({ skulls: [first, second] })),
  );
  return { ...inReadingOrder(piles, across + 1), note: noteOnCut(LONGEST_ROW, rows) };
}

/** The order of the rows makes no difference, so each position is listed once, fewest skulls first. */
function manyRowsGrid(rows: readonly number[]): Grid<Pile> {
  const fits = (longest: number): boolean =>
    shapesWithin(cutTo(longest, rows)).length <= MOST_POSITIONS;
  const longest = range(1, Math.max(...rows)).findLast(fits) ?? 1;
  const piles = shapesWithin(cutTo(longest, rows))
    .map((skulls) => ({ skulls }))
    .toSorted((a, b) => totalOf(a) - totalOf(b));
  const order = 'Each position lists its rows from shortest to longest.';
  return {
    ...inReadingOrder(piles, piles.length > 60 ? 8 : 6),
    note: [noteOnCut(longest, rows) ?? [], order].flat().join(' '),
  };
}

export function nimGrid(start: Pile): Grid<Pile> {
  if (!hasRows(start)) return pileGrid(totalOf(start));
  const rows = rowsOf(start);
  return rows.length === 2 ? twoRowsGrid(rows) : manyRowsGrid(rows);
}
