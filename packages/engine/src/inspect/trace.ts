import type {
  AnyMachineSnapshot,
  AnyTransitionDefinition,
  SnapshotStatus,
  StateValue,
} from 'xstate';
import { gamesByChart, questionOf, type Inspect } from '../chart/actor.ts';
import type { GameContext } from '../chart/context.ts';
import { describePosition, nameOf } from '../rules/describe.ts';
import type { Game } from '../rules/game.ts';
import { replay } from '../rules/match.ts';
import { withMicrosteps } from './microsteps.ts';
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
  // These three are in the game's own words, because the page that shows them may not have the game.
  position: string;
  toMove: string;
  prompt: string | undefined;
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

function microstepOf(
  snapshot: AnyMachineSnapshot,
  [transition]: AnyTransitionDefinition[],
): Microstep {
  const { value, status, context } = snapshot as Pick<Microstep, 'value' | 'status' | 'context'>;
  const game = gamesByChart.get(snapshot.machine) as Game;
  const match = replay(game, context.record);
  return {
    edge: transition ? edgeIdOf(transition) : null,
    value,
    status,
    context,
    position: describePosition(match),
    toMove: match.winner ? 'nobody' : nameOf(match, match.seat),
    prompt: questionOf(game, snapshot)?.prompt,
  };
}

/** One tracer can follow several games, one after another. */
export function createTracer(report: (step: Macrostep) => void): Inspect {
  const microsteps: Microstep[] = [];
  let serial = 0;
  return withMicrosteps((inspection) => {
    if (!('isPassing' in inspection)) return;
    const snapshot = inspection.snapshot as AnyMachineSnapshot;
    microsteps.push(microstepOf(snapshot, inspection.transitions));
    if (inspection.isPassing) return;
    // The first event carries the chart's input, which the context shows anyway.
    const { input: _, ...event } = inspection.event;
    const chart = snapshot.machine.id;
    report({ serial: ++serial, chart, event, microsteps: microsteps.splice(0) });
  });
}

/** A state value as the outline names the state: `playing.day.validating`. */
export function stateIdOf(value: StateValue): string {
  if (typeof value === 'string') return value;
  return Object.entries(value)
    .map(([parent, child]) => `${parent}.${stateIdOf(child ?? '')}`)
    .join();
}
