import type { AnyMachineSnapshot, SnapshotStatus, StateValue } from 'xstate';
import type { Inspect } from '../chart/actor.ts';
import type { GameContext } from '../chart/context.ts';
import { edgeIdOf } from './outline.ts';

/** How many events a watcher keeps. */
export const HISTORY_LIMIT = 200;

/** One transition. Subscribers see only the last of each event's; this keeps them all. */
export interface Microstep {
  /** The outline's edge. Null where the chart ignored the event. */
  edge: string | null;
  value: StateValue;
  status: SnapshotStatus;
  context: GameContext;
}

/** An event and all that it set off, as plain data. */
export interface Macrostep {
  serial: number;
  chart: string;
  event: { type: string };
  microsteps: Microstep[];
}

/** A history with one more step, and within its limit. */
export function withStep(history: Macrostep[], step: Macrostep): Macrostep[] {
  return [...history, step].slice(-HISTORY_LIMIT);
}

/** One tracer can follow several games, one after another. */
export function createTracer(report: (step: Macrostep) => void): Inspect {
  const microsteps: Microstep[] = [];
  let serial = 0;
  return (inspection) => {
    if (inspection.type !== '@xstate.microstep' && inspection.type !== '@xstate.snapshot') return;
    const snapshot = inspection.snapshot as AnyMachineSnapshot;
    if (inspection.type === '@xstate.microstep') {
      const [transition] = inspection._transitions;
      const { value, status, context } = snapshot as Omit<Microstep, 'edge'>;
      microsteps.push({ edge: transition ? edgeIdOf(transition) : null, value, status, context });
    } else if (microsteps.length > 0) {
      // The first event carries the chart's input, which the context shows anyway.
      const { input: _, ...event } = inspection.event;
      const chart = snapshot.machine.id;
      report({ serial: ++serial, chart, event, microsteps: microsteps.splice(0) });
    }
  };
}

/** A state value as the outline names the state: `playing.day.validating`. */
export function stateIdOf(value: StateValue): string {
  if (typeof value === 'string') return value;
  return Object.entries(value)
    .map(([parent, child]) => `${parent}.${stateIdOf(child ?? '')}`)
    .join();
}
