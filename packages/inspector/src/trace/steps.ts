import type { AnyEventObject, SnapshotStatus, StateValue } from 'xstate';
import type { Microstep, Step } from './recorder.ts';
import { valuesOf } from './text.ts';

/** An event that sets off more keeps only the last of them. */
export const MAX_MICROSTEPS = 100;

/** The snapshot of any kind of actor, or its JSON. */
export interface SeenSnapshot {
  status: SnapshotStatus;
  value?: StateValue;
  context?: unknown;
  output?: unknown;
  error?: unknown;
  /** Added by `withMicrosteps`. */
  microstep?: { edges: string[]; isPassing: boolean };
}

export function microstepOf(snapshot: SeenSnapshot): Microstep {
  const { status, value, context, output, error, microstep } = snapshot;
  const hasNames = context?.constructor === Object;
  const others = Object.entries({ context: hasNames ? undefined : context, output, error });
  const values = [
    ...(hasNames ? valuesOf(context) : []),
    ...valuesOf(Object.fromEntries(others.filter(([, each]) => each !== undefined))),
  ];
  return { edges: microstep?.edges, value, status, values };
}

export function stepOf(
  event: AnyEventObject,
  microsteps: Microstep[],
): Omit<Step, 'id' | 'actorId'> {
  // XState's own events repeat what is shown elsewhere: an actor's input, or a child's id.
  const isRepeat = ([name]: string[]): boolean =>
    event.type.startsWith('xstate.') && (name === 'input' || name === 'actorId');
  const payload = valuesOf(event).filter((value) => !isRepeat(value));
  return { event: { ...Object.fromEntries(payload), type: event.type }, microsteps };
}
