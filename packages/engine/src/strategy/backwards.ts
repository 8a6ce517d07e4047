import type { Grid } from '../game.ts';
import { replay, type Match } from '../rules/match.ts';
import { newRecord } from '../rules/record.ts';
import type { Rules } from '../rules/rules.ts';
import { moverWins } from './solver.ts';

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

export interface Study extends Pick<Grid, 'rowLabels' | 'columns'> {
  /** The game that the grid is of, with the learner in the seat that can beat No Chance. */
  match: Match;
  /** From the end backwards: each comes after all that it can lead to. */
  cells: Cell[];
}

function seatedToWin({ game, record }: Match, setup: object): Match {
  const against = { ...record.setup, ...setup, opponent: 'computer', level: 'no-chance' } as const;
  const rules: Rules = game.rules(against);
  return replay(
    game,
    newRecord(game, { ...against, first: moverWins(rules, rules.start) ? 'human' : 'computer' }),
  );
}

/** Nothing, for a game that has no grid. */
export function studyOf(original: Match): Study | undefined {
  const grid = original.game.grid?.(original.record.setup);
  if (!grid) return undefined;
  const match = seatedToWin(original, grid.setup);
  const { game, rules } = match;
  const byPosition = new Map<string, Cell>();
  for (const { position, ...place } of grid.cells) {
    const cell = {
      ...place,
      position,
      name: game.words.position(position),
      isSafe: !moverWins(rules, position),
      next: [],
    };
    byPosition.set(JSON.stringify(position), cell);
  }
  for (const cell of byPosition.values()) {
    cell.next = rules
      .legalMoves(cell.position)
      .flatMap((move) => byPosition.get(JSON.stringify(rules.play(cell.position, move))) ?? []);
  }
  return {
    match,
    rowLabels: grid.rowLabels,
    columns: grid.columns,
    cells: [...byPosition.values()],
  };
}

/** Why a position is what it is, and the moves that show it. */
function reasonFor(cell: Cell): { words: string; moves: Cell[] } {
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

/** How far a learner has got. Only true marks are kept. */
export interface Working {
  marked: ReadonlySet<Cell>;
  /** The position that the next mark is for. */
  chosen: Cell | undefined;
  /** What was last said, and of which position. */
  said?: { cell: Cell; words: string; moves: Cell[]; isWrong: boolean };
}

export type Step =
  | { type: 'choose'; cell: Cell }
  | { type: 'mark'; isSafe: boolean }
  | { type: 'show' }
  | { type: 'cross-out' };

/** @param names Of the positions that are marked already. */
export function startWorking({ cells }: Study, names: string[] = []): Working {
  const marked = new Set(cells.filter(({ name }) => names.includes(name)));
  return { marked, chosen: cells.find((cell) => !marked.has(cell)) };
}

export function isComplete({ cells }: Study, { marked }: Working): boolean {
  return cells.every((cell) => !cell.isSafe || marked.has(cell));
}

/** The unmarked positions that lead straight to one that is marked safe. */
export function leadingToSafety({ cells }: Study, { marked }: Working): Cell[] {
  return cells.filter(
    (cell) => !marked.has(cell) && cell.next.some((next) => next.isSafe && marked.has(next)),
  );
}

export function afterStep(study: Study, working: Working, step: Step): Working {
  const firstUnmarked = (marked: ReadonlySet<Cell>): Cell | undefined =>
    study.cells.find((cell) => !marked.has(cell));
  function marking(cells: Cell[], said?: Working['said']): Working {
    const marked = new Set([...working.marked, ...cells]);
    return { marked, chosen: firstUnmarked(marked), said };
  }
  function saying(cell: Cell, opening = '', isWrong = false): Working['said'] {
    const { words, moves } = reasonFor(cell);
    return { cell, words: opening + words, moves, isWrong };
  }

  if (step.type === 'choose')
    return {
      ...working,
      chosen: step.cell,
      said: working.marked.has(step.cell) ? saying(step.cell) : undefined,
    };
  if (step.type === 'cross-out') return marking(leadingToSafety(study, working));
  const cell = step.type === 'show' ? firstUnmarked(working.marked) : working.chosen;
  if (!cell) return working;
  if (step.type === 'show') return marking([cell], saying(cell));
  return step.isSafe === cell.isSafe
    ? marking([cell], saying(cell, 'Yes. '))
    : { ...working, said: saying(cell, 'No. ', true) };
}
