import { shortened } from '../outline/names.ts';
import {
  isWithin,
  outerTargetsOf,
  triggerOf,
  type OutlineEdge,
  type OutlineState,
} from '../outline/outline.ts';
import type { Note } from './drawing.ts';

// The words in a drawing. They are kept short, since "As text" has them in full.

const COLUMNS = 44;
const MAX_DESCRIPTION_LINES = 3;

export const fitted = (text: string): string => shortened(text, COLUMNS);

function actionsOf({ actions }: OutlineEdge): string {
  const all = actions.join(', ');
  return all && `/ ${all.length > COLUMNS / 2 && actions.length > 1 ? `${actions[0]} …` : all}`;
}

/** A transition that has no arrow is written in its state. */
function innerNote(edge: OutlineEdge): Note {
  const inner = edge.targets
    .filter((target) => !outerTargetsOf(edge).includes(target))
    .map((target) =>
      isWithin(target, edge.source)
        ? target.slice(edge.source.length) || 'itself'
        : target || 'the start',
    );
  const effect = inner.length > 0 ? `→ ${inner.join(', ')}` : actionsOf(edge);
  return {
    text: shortened(`${triggerOf(edge)} ${effect}`, 2 * COLUMNS),
    edge: edge.id,
    look: 'aside',
  };
}

export function notesOf(
  { description = '', deeds, type }: OutlineState,
  leaving: OutlineEdge[],
): Note[] {
  const lines = description.match(new RegExp(`\\S.{0,${COLUMNS - 8}}(?=\\s|$)|\\S+`, 'g')) ?? [];
  return [
    ...lines
      .slice(0, MAX_DESCRIPTION_LINES)
      .map((text): Note => ({ text: fitted(text), look: 'description' })),
    ...(type === 'parallel' ? ['parallel', ...deeds] : deeds).map((text): Note => ({
      text: fitted(text),
      look: 'aside',
    })),
    ...leaving
      .filter((edge) => outerTargetsOf(edge).length < Math.max(1, edge.targets.length))
      .map(innerNote),
  ];
}

/** An `always` transition is an arrow with no event. */
export function labelOf(edge: OutlineEdge): Note[] {
  const trigger = edge.eventType ? triggerOf(edge) : edge.guard ? `[${edge.guard}]` : '';
  const lines: Note[] = [{ text: trigger }, { text: actionsOf(edge), look: 'aside' }];
  return lines.flatMap((line) =>
    line.text ? { ...line, text: fitted(line.text), edge: edge.id } : [],
  );
}
