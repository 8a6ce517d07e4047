import { stateIdOf, type Macrostep, type Microstep, type OutlineEdge } from '@last-move/engine';
import drawings from 'virtual:chart-drawings';
import type { Highlight } from './Diagram.tsx';
import { triggerOf, type Drawing } from './drawing.ts';

/** One row of the timeline: a microstep, with the event that it belongs to. */
export interface Moment extends Microstep {
  id: string;
  step: Macrostep;
  index: number;
}

export function momentsOf(step: Macrostep): Moment[] {
  return step.microsteps.map((microstep, index) => ({
    ...microstep,
    id: `moment-${step.serial}-${index}`,
    step,
    index,
  }));
}

export function drawingOf({ chart }: Macrostep): Drawing | undefined {
  return drawings.find(({ id }) => id === chart);
}

function edgeTaken({ step, edge }: Moment): OutlineEdge | undefined {
  return drawingOf(step)?.edges.find(({ id }) => id === edge);
}

const lastName = (stateId: string): string => stateId.slice(stateId.lastIndexOf('.') + 1);

export function describeEvent({ event: { type, text } }: Macrostep): string {
  return text === undefined ? type : `${type} ${JSON.stringify(text)}`;
}

export function describeTransition(moment: Moment): string {
  const edge = edgeTaken(moment);
  const state = lastName(stateIdOf(moment.value));
  if (!edge) return `ignored in ${state}`;
  return edge.source === edge.target ? `stays in ${state}` : `${lastName(edge.source)} → ${state}`;
}

/** What let the transition happen, with the reason if it is a refusal. */
export function describeCause(moment: Moment): string {
  const edge = edgeTaken(moment);
  const { verdict } = moment.context;
  if (!edge) return '';
  const isRefusal = edge.guard !== null && verdict?.kind === 'refused';
  return isRefusal ? `${triggerOf(edge)}: ${verdict.refusal.reason}` : triggerOf(edge);
}

/** The way that the moment's event had taken by then. */
export function wayTo({ step, index }: Moment): Highlight {
  const soFar = momentsOf(step).slice(0, index + 1);
  const [first] = soFar.flatMap((moment) => edgeTaken(moment) ?? []);
  const states = soFar.map(({ value }) => stateIdOf(value));
  return {
    edges: soFar.flatMap(({ edge }) => edge ?? []),
    states: first && first.source !== first.target ? [first.source, ...states] : states,
  };
}

export function describeWay(moment: Moment): string {
  return wayTo(moment).states.map(lastName).join(' → ');
}
