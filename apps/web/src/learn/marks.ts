import type { Cell, Marked, Study } from '@last-move/learning';
import { useEffect, useState } from 'react';
import { readDraft, writeDraft } from '../browser/storage.ts';

/** One thing that the learner did: marked the positions with these names, or cleared the grid. */
type Step = string[] | 'clear';

export interface Marks {
  marked: Marked;
  canUndo: boolean;
  add: (cells: Cell[]) => void;
  clear: () => void;
  undo: () => void;
}

/** The marks on a grid. Each set of rules has its own, kept while the learner is on other pages. */
export function useMarks({ match: { game, record } }: Study): Marks {
  const name = `marks/${game.name}/${JSON.stringify({ ...record.setup, names: [], without: [] })}`;
  const [steps, setSteps] = useState(() => (readDraft(name) as Step[] | null) ?? []);
  useEffect(() => writeDraft(name, steps), [name, steps]);
  return {
    marked: steps.slice(steps.lastIndexOf('clear') + 1).flat(),
    canUndo: steps.length > 0,
    add: (cells) => setSteps([...steps, cells.map((cell) => cell.name)]),
    clear: () => setSteps([...steps, 'clear']),
    undo: () => setSteps(steps.slice(0, -1)),
  };
}
