import { keyOf, moverWins, newRecord, replay, type Match } from '@last-move/engine';
import { lessonsOf } from './games/index.ts';
import type { Grid } from './grid.ts';

// Working backwards: a position is safe to leave exactly when no move leads from it to a safe one.

export interface Cell {
  position: unknown;
  name: string;
  label: string;
  row: number;
  column: number;
  isSafe: boolean;
  /** Where its moves lead. */
  next: Cell[];
}

export interface Study extends Omit<Grid, 'cells'> {
  /** The same game from its start, with the learner in the seat that can beat No Chance. */
  match: Match;
  /** From the end backwards: each comes after all that it can lead to. */
  cells: Cell[];
}

function seatedToWin({ game, record, rules }: Match): Match {
  const first = moverWins(rules, rules.start) ? 'human' : 'computer';
  const setup = { ...record.setup, opponent: 'computer', level: 'no-chance', first } as const;
  return replay(game, newRecord(game, setup));
}

/** Nothing, for a game that has no grid. */
export function studyOf(match: Match): Study | undefined {
  const { game, record, rules } = match;
  const grid = lessonsOf(game.name)?.grid(record.setup);
  if (!grid) return undefined;
  const cells = grid.cells.map((place): Cell => ({
    ...place,
    name: game.words.position(place.position),
    isSafe: !moverWins(rules, place.position),
    next: [],
  }));
  // A grid may have just one cell for all the positions that play alike.
  const byName = new Map(cells.map((cell) => [cell.name, cell]));
  const byKey = new Map(cells.map((cell) => [keyOf(rules, cell.position), cell]));
  const cellAt = (position: unknown): Cell | undefined =>
    byName.get(game.words.position(position)) ?? byKey.get(keyOf(rules, position));
  for (const cell of cells) {
    const reached = rules
      .legalMoves(cell.position)
      .flatMap((move) => cellAt(rules.play(cell.position, move)) ?? []);
    cell.next = [...new Set(reached)];
  }
  return { ...grid, cells, match: seatedToWin(match) };
}

/** Why a position is safe or not, and the moves that show it. */
export function explainCell(cell: Cell): { words: string; moves: Cell[] } {
  const verdict = `It is ${cell.isSafe ? 'safe' : 'not safe'} to leave ${cell.name}`;
  const escape = cell.next.find(({ isSafe }) => isSafe);
  if (escape)
    return {
      words: `${verdict}: the other player can leave ${escape.name}, which is safe for them.`,
      moves: [escape],
    };
  if (cell.next.length === 0)
    return {
      words: `${verdict}: the game is over, and you have ${cell.isSafe ? 'won' : 'lost'}.`,
      moves: [],
    };
  return { words: `${verdict}: every move from it leaves one that is not safe.`, moves: cell.next };
}

/** The positions that a learner has marked, by name. A wrong mark is never kept. */
export type Marked = readonly string[];

export function unmarkedCells({ cells }: Study, marked: Marked): Cell[] {
  return cells.filter(({ name }) => !marked.includes(name));
}

export function foundAllSafe(study: Study, marked: Marked): boolean {
  return !unmarkedCells(study, marked).some(({ isSafe }) => isSafe);
}

/** The unmarked positions that lead straight to one that is marked safe, and so are not safe. */
export function cellsToCrossOut(study: Study, marked: Marked): Cell[] {
  const isMarkedSafe = ({ name, isSafe }: Cell): boolean => isSafe && marked.includes(name);
  return unmarkedCells(study, marked).filter(({ next }) => next.some(isMarkedSafe));
}
