import { styleText } from 'node:util';
import { solve } from '@last-move/engine';
import {
  allPiles,
  describeMap,
  groupsOnTable,
  hasRows,
  rowsOf,
  tossOf,
  totalOf,
  type Group,
  type NimMatch,
  type Pile,
} from '@last-move/engine/nim';
import { countOf, periodOf, range } from '@last-move/engine/text';
import { inRows } from '../../lists.ts';
import { strong } from '../../screen/style.ts';

const BIG_SKULL = [' .-. ', '(o.o)', ' |=| '];
const BIG_WIDTH = 6;
const SMALL_SKULL = '(oo)';
const SMALL_WIDTH = 5;
const ROW_LABEL_WIDTH = 'Row 1 (49)  '.length;
const MOST_LINES = 6;
const MAP_CELL_WIDTH = 9;

/** A line for each row, or more where its pieces do not fit on one. */
function drawRows(
  pile: Pile,
  width: number,
  piecesOf: (count: number, index: number) => string[],
): string[] {
  return rowsOf(pile).flatMap((count, index) => {
    const lines = piecesOf(count, index)
      .join(' ')
      .match(
        new RegExp(`\\S.{0,${Math.max(1, width - ROW_LABEL_WIDTH - 1)}}(?= |$)|\\S+`, 'g'),
      ) ?? [''];
    return lines.map((line, at) =>
      `${(at === 0 ? `Row ${index + 1} (${count})` : '').padEnd(ROW_LABEL_WIDTH)}${line}`.trimEnd(),
    );
  });
}

/** The largest skulls that fit in a few lines; at the smallest, a 0 for each, in fives. */
export function drawSkulls(pile: Pile, width: number): string[] {
  const fives = (count: number): string[] =>
    inRows(range(1, count), 5).map(({ length }) => '0'.repeat(length));
  if (hasRows(pile)) {
    const fits = Math.max(...rowsOf(pile)) * SMALL_WIDTH <= width - ROW_LABEL_WIDTH;
    return drawRows(pile, width, (count) =>
      fits ? range(1, count).map(() => SMALL_SKULL) : fives(count),
    );
  }
  const count = totalOf(pile);
  const drawn = (picture: string[], perRow: number): string[] =>
    inRows(range(1, count), perRow).flatMap((row) =>
      picture.map((slice) => row.map(() => slice).join(' ')),
    );
  const sizes = [
    drawn(BIG_SKULL, width / BIG_WIDTH),
    drawn([SMALL_SKULL], Math.min(10, width / SMALL_WIDTH)),
  ];
  const smallest = inRows(fives(count), width / 6).map((row) => row.join(' '));
  const lines = sizes.find(({ length }) => length <= MOST_LINES) ?? smallest;
  return [...lines, styleText('bold', `${countOf(count, 'skull')} on the table`)];
}

const BRACKETS = { toss: '<>', paired: '[]', single: '{}', aside: '()' };

function drawGroup({ size, kind }: Group): string {
  return `${BRACKETS[kind][0]}${'0'.repeat(size)}${BRACKETS[kind][1]}`;
}

function drawRowsMap(match: NimMatch, width: number): string[] {
  const advice = `${describeMap(match)}.`.split(/ (?=or )/);
  const groups = groupsOnTable(match);
  if (!groups) return advice;
  const rows = drawRows(match.position, width, (_, index) => groups[index]?.map(drawGroup) ?? []);
  const legend = groups.flat().map(({ kind }) => `${drawGroup({ size: 1, kind })} ${kind}`);
  return [...rows, [...new Set(legend)].join('  '), ...advice];
}

/** A row for each turn of the pattern, which lines the safe piles up. */
export function drawNimMap(match: NimMatch, width: number): string[] {
  if (hasRows(match.position)) return drawRowsMap(match, width);
  const key = allPiles(match.record.setup).map((pile) => solve(match.rules, pile));
  const cells = key.map((pile) => {
    const [move] = pile.winningMoves;
    const verdict = move ? `-${tossOf(move).count}`.padEnd(2) : strong('green', 'S ');
    return `${String(totalOf(pile)).padStart(2)} ${verdict}`;
  });
  const period = periodOf(key.map(({ moverWins }) => moverWins));
  const perRow = Math.min(period > 1 ? period : Infinity, Math.floor((width + 3) / MAP_CELL_WIDTH));
  return [
    ...inRows(cells, perRow).map((row) => row.join('    ')),
    'S safe position: leave it to win',
    '-2 toss 2 to leave a safe position',
  ];
}
