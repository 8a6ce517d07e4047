import { makeLink, type Game, type Match } from '@last-move/engine';
import type { Cell, Marked, Study } from '@last-move/learning';
import { useCallback, useState } from 'react';
import { useOtherTabs } from '../browser/other-tabs.ts';
import { readDraft, readDraftOfGame, writeDraft } from '../browser/storage.ts';

/** One thing that the learner did: marked the positions with these names, or cleared the grid. */
type Step = string[] | 'clear';

export interface Marks {
  marked: Marked;
  canUndo: boolean;
  add: (cells: Cell[]) => void;
  clear: () => void;
  undo: () => void;
}

function readSteps(name: string): Step[] {
  const steps = readDraft(name);
  return Array.isArray(steps) ? (steps as Step[]) : [];
}

const gridName = (game?: Game): string => (game ? `grid/${game.name}` : 'grid');

/** The rules of the grid that was last marked, in one game or in any. */
export function lastMarked(game: Game | undefined): Match | undefined {
  return readDraftOfGame(gridName(game))?.match;
}

/** The marks on a grid. Each set of rules has its own, which all tabs share. */
export function useMarks({ match }: Study): Marks {
  const { game, record } = match;
  const name = `marks/${game.name}/${JSON.stringify({ ...record.setup, names: [], without: [] })}`;
  const [steps, setSteps] = useState(() => readSteps(name));
  useOtherTabs(useCallback(() => setSteps(readSteps(name)), [name]));

  function keep(next: Step[]): void {
    writeDraft(name, next);
    for (const grid of [gridName(game), gridName()]) writeDraft(grid, { link: makeLink(match) });
    setSteps(next);
  }

  return {
    marked: steps.slice(steps.lastIndexOf('clear') + 1).flat(),
    canUndo: steps.length > 0,
    add: (cells) => keep([...steps, cells.map((cell) => cell.name)]),
    clear: () => keep([...steps, 'clear']),
    undo: () => keep(steps.slice(0, -1)),
  };
}
