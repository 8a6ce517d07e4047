import type { ReactNode } from 'react';
import {
  isWithin,
  statesIn,
  triggerOf,
  type Outline,
  type OutlineEdge,
  type OutlineState,
} from '../outline/outline.ts';

function kindOf({ id, isInitial, isPassing, type }: OutlineState, active: string[]): string {
  const isActive = active.some((leaf) => isWithin(leaf, id));
  const isPlain = type === 'atomic' || type === 'compound';
  const kinds = [
    isActive && 'active',
    isInitial && 'initial',
    isPassing && 'passing',
    !isPlain && type,
  ].filter(Boolean);
  return kinds.length > 0 ? ` (${kinds.join(', ')})` : '';
}

function describeEdge(edge: OutlineEdge): string {
  const { targets, actions } = edge;
  const effect = targets.length > 0 ? `go to ${targets.join(' and ') || 'the start'}` : 'stay';
  return `${triggerOf(edge)}: ${effect}${actions.length > 0 ? `, doing ${actions.join(', ')}` : ''}`;
}

interface ChartTextProps {
  outline: Outline;
  active: string[];
  note?: string;
}

/** Everything in a chart, as a list. */
export function ChartText({ outline, active, note }: ChartTextProps): ReactNode {
  const states = statesIn(outline.root);
  const lines = new Map(states.map(({ id, deeds }) => [id, [...deeds]]));
  for (const edge of outline.edges) lines.get(edge.source)?.push(describeEdge(edge));
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, so a keyboard must reach it
    <div className="chart-text" tabIndex={0}>
      {note && <p className="notice">{note}</p>}
      <ul>
        {states.map((state) => (
          <li key={state.id}>
            <strong>{state.id || state.name}</strong>
            {kindOf(state, active)}
            {state.description && `: “${state.description}”`}
            <ul>
              {lines.get(state.id)?.map((line, index) => (
                <li key={index}>{line}</li>
              ))}
            </ul>
          </li>
        ))}
      </ul>
    </div>
  );
}
