import type {
  AnyTransitionDefinition,
  InspectedMicrostepEvent,
  InspectedSnapshotEvent,
  InspectionEvent,
  Observer,
} from 'xstate';
import { edgeIdOf } from '../outline/outline.ts';

/** XState's own events. A snapshot also says how it was reached, and whether it is left at once. */
export type StepEvent =
  | InspectionEvent
  | (InspectedSnapshotEvent & { transitions: AnyTransitionDefinition[]; isPassing: boolean });

/** Wraps an inspector, so that it also gets a snapshot of each state that is left at once. */
export function withMicrosteps(
  inspector: Observer<StepEvent> | ((event: StepEvent) => void),
): (event: InspectionEvent) => void {
  const observer = typeof inspector === 'function' ? { next: inspector } : inspector;
  // An actor takes its first microsteps before it is started, so all are held until its snapshot.
  const held = new WeakMap<object, InspectedMicrostepEvent[]>();
  return (event) => {
    const steps = held.get(event.actorRef) ?? [];
    held.set(event.actorRef, steps);
    if (event.type === '@xstate.microstep') steps.push(event);
    if (event.type !== '@xstate.snapshot' || steps.length === 0) return observer.next?.(event);
    held.delete(event.actorRef);
    for (const step of steps) {
      const isPassing = step !== steps.at(-1);
      const transitions = step._transitions;
      // Stately's library passes on only the snapshot, so our page looks for the microstep there.
      const microstep = { edges: transitions.map(edgeIdOf), isPassing };
      const snapshot = { ...(isPassing ? step : event).snapshot, microstep };
      observer.next?.({ ...event, snapshot, transitions, isPassing });
    }
  };
}
