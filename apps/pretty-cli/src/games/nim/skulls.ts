import { styleText } from 'node:util';
import { countOf, parseMove, periodOf, range, solve } from '@last-move/engine';
import { allPiles, type NimMatch } from '@last-move/engine/nim';
import { strong } from '../../screen/style.ts';

const BIG_SKULL = [' .-. ', '(o.o)', ' |=| '];
const BIG_WIDTH = 6;
const MOST_BIG_ROWS = 2;
const SMALL_SKULL = '(oo)';
const SMALL_WIDTH = 5;

function inRows<Item>(items: Item[], perRow: number): Item[][] {
  const rows = range(0, Math.ceil(items.length / perRow) - 1);
  return rows.map((row) => items.slice(row * perRow, (row + 1) * perRow));
}

export function drawSkulls(count: number, width: number): string[] {
  const fit = (each: number): number => Math.max(1, Math.floor(width / each));
  const isBig = count <= MOST_BIG_ROWS * fit(BIG_WIDTH);
  const picture = isBig ? BIG_SKULL : [SMALL_SKULL];
  const perRow = isBig ? fit(BIG_WIDTH) : Math.min(10, fit(SMALL_WIDTH));
  const lines = inRows(range(1, count), perRow).flatMap((row) =>
    picture.map((slice) => row.map(() => slice).join(' ')),
  );
  return [...lines, styleText('bold', `${countOf(count, 'skull')} on the table`)];
}

/** A row for each turn of the pattern, which lines the lost piles up. */
export function drawNimMap({ rules }: NimMatch): string[] {
  const key = allPiles().map((pile) => solve(rules, pile));
  const cells = key.map(({ skulls, winningMoves: [move] }) => {
    const verdict = move ? `-${parseMove(move).amount}` : strong('red', 'L ');
    return `${String(skulls).padStart(2)} ${verdict}`;
  });
  return [
    ...inRows(cells, periodOf(key.map(({ moverWins }) => moverWins))).map((row) =>
      row.join('    '),
    ),
    'L the mover loses',
    '-2 the mover wins by tossing 2',
  ];
}
