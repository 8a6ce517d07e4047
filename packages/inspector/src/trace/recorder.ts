import type { SnapshotStatus, StateValue } from 'xstate';
import type { Outline } from '../outline/outline.ts';
import type { Overview } from '../outline/overview.ts';

// All that a page is told of the actors that it watches, as plain data of a limited size.

export const MAX_STEPS = 200;
export const MAX_ACTORS = 200;

export interface Chart {
  outline: Outline;
  overview?: Overview;
  /** The config as JSON, for a chart that may be sent on to Stately's inspector. */
  config?: string;
}

export interface WatchedActor {
  /** Its parent's id and its own. So an actor that is invoked again carries on the same timeline. */
  id: string;
  name: string;
  parentId?: string;
  /** Only a machine has one. */
  chart?: Chart;
  /** Why its chart is missing or incomplete. */
  problem?: string;
}

/** What a chart's author says of a moment, in place of its bare context. */
export interface Words {
  values: [name: string, text: string][];
  notice?: string;
}

/** One round of transitions. Subscribers see only the last of each event's; this keeps them all. */
export interface Microstep {
  /** The outline's edges that were taken. None if the event was ignored; left out if not known. */
  edges?: string[];
  value?: StateValue;
  status: SnapshotStatus;
  /** The context, with any output or error. */
  values: [name: string, text: string][];
  words?: Words;
}

/** An event, and all that it set off. */
export interface Step {
  id: number;
  actorId: string;
  /** Its type, and each of its other values as text. */
  event: { type: string; [name: string]: string };
  microsteps: Microstep[];
}

export interface Trace {
  /** In the order in which they started. */
  actors: WatchedActor[];
  /** The latest steps of all, after the last step of each actor that has none among those. */
  steps: Step[];
}

export const isStart = ({ event }: Pick<Step, 'event'>): boolean => event.type === 'xstate.init';

export const EMPTY_TRACE: Trace = { actors: [], steps: [] };

export interface Recorder {
  add(actor: WatchedActor, step: Omit<Step, 'id' | 'actorId'>): void;
  /** Gives the same object until a step is added. */
  get: () => Trace;
  /** Returns a way to stop listening. */
  subscribe: (listener: () => void) => () => void;
}

interface Entry {
  actor: WatchedActor;
  last: Step;
}

/** Running actors are kept before finished ones, then roots before children, then the newest. */
function worthOf({ actor, last }: Entry, newest: number): number {
  const rank = last.microsteps.at(-1)?.status !== 'active' ? 0 : actor.parentId ? 1 : 2;
  return rank * newest + last.id;
}

export function createRecorder(): Recorder {
  const entries = new Map<string, Entry>();
  const latest: Step[] = [];
  const listeners = new Set<() => void>();
  let count = 0;
  let trace: Trace | undefined;

  function dropAnActor(): void {
    const least = [...entries.values()].reduce((a, b) =>
      worthOf(b, count) < worthOf(a, count) ? b : a,
    );
    entries.delete(least.actor.id);
  }

  function makeTrace(): Trace {
    const all = [...entries.values()];
    const earlier = all.map(({ last }) => last).filter(({ id }) => id <= count - MAX_STEPS);
    return { actors: all.map(({ actor }) => actor), steps: [...earlier, ...latest] };
  }

  return {
    add(actor, step) {
      const last = { ...step, id: ++count, actorId: actor.id };
      if (latest.push(last) > MAX_STEPS) latest.shift();
      if (isStart(step)) entries.delete(actor.id);
      if (!entries.has(actor.id) && entries.size === MAX_ACTORS) dropAnActor();
      entries.set(actor.id, { actor, last });
      trace = undefined;
      for (const listener of listeners) listener();
    },
    get: () => (trace ??= makeTrace()),
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}
