import {
  stateIdOf,
  triggerOf,
  type Macrostep,
  type Microstep,
  type OutlineEdge,
} from '@last-move/engine/inspect';
import drawings from 'virtual:chart-drawings';
import type { Highlight } from './Diagram.tsx';
import type { Drawing } from './drawing.ts';

const MAX_EVENT_LENGTH = 60;

/** One row of the timeline: a microstep, with the event that it belongs to. */
export interface Moment extends Microstep {
  id: string;
  step: Macrostep;
  index: number;
  /** How the chart stood before the event, unless the event started it. */
  before: Microstep | undefined;
}

export function momentsOf(history: Macrostep[]): Moment[] {
  return history.flatMap((step, place) =>
    step.microsteps.map((microstep, index) => ({
      ...microstep,
      id: `moment-${step.serial}-${index}`,
      step,
      index,
      before: step.event.type === 'xstate.init' ? undefined : history[place - 1]?.microsteps.at(-1),
    })),
  );
}

export function drawingOf({ chart }: Macrostep): Drawing | undefined {
  return drawings.find(({ id }) => id === chart);
}

function edgeTaken(step: Macrostep, { edge }: Microstep): OutlineEdge | undefined {
  return drawingOf(step)?.edges.find(({ id }) => id === edge);
}

/** The microsteps that the moment's event had taken by then. */
const soFar = ({ step, index }: Moment): Microstep[] => step.microsteps.slice(0, index + 1);

export function describeEvent({ event: { type, ...payload } }: Macrostep): string {
  const text = [type, ...Object.values(payload).map((value) => JSON.stringify(value))].join(' ');
  return text.length > MAX_EVENT_LENGTH ? `${text.slice(0, MAX_EVENT_LENGTH)}…` : text;
}

export function describeTransition(moment: Moment): string {
  const edge = edgeTaken(moment.step, moment);
  const state = stateIdOf(moment.value);
  if (!edge) return `ignored in ${state}`;
  return edge.source === edge.target ? `stays in ${state}` : `${edge.source} → ${state}`;
}

export function describeTrigger(moment: Moment): string {
  const edge = edgeTaken(moment.step, moment);
  return edge ? triggerOf(edge) : '';
}

/** Why an answer was refused, at the moment when it was. */
export function refusalAt(moment: Moment): { reason: string; message: string } | undefined {
  const { verdict } = moment.context;
  const isRefusing = edgeTaken(moment.step, moment)?.actions.includes('refuse');
  return isRefusing && verdict?.kind === 'refused' ? verdict : undefined;
}

/** The way that the moment's event had taken by then. */
export function wayTo(moment: Moment): Highlight {
  const steps = soFar(moment);
  const start = moment.before ? [stateIdOf(moment.before.value)] : [];
  const states = [...start, ...steps.map(({ value }) => stateIdOf(value))];
  return {
    edges: steps.flatMap(({ edge }) => edge ?? []),
    states: states.filter((id, index) => id !== states[index - 1]),
    current: states.at(-1),
  };
}
