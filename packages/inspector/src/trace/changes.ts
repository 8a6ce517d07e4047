import type { Step, Trace, WatchedActor } from './recorder.ts';

/** A trace, for a page that has the one before. What the page has already is given by its id. */
export interface Changes {
  actors: (WatchedActor | string)[];
  steps: (Step | number)[];
}

export function changesSince(before: Trace, now: Trace): Changes {
  const known = new Set([...before.actors, ...before.steps]);
  return {
    actors: now.actors.map((actor) => (known.has(actor) ? actor.id : actor)),
    steps: now.steps.map((step) => (known.has(step) ? step.id : step)),
  };
}

export function withChanges(before: Trace, { actors, steps }: Changes): Trace {
  const known = new Map([...before.actors, ...before.steps].map((item) => [item.id, item]));
  return {
    actors: actors.map((actor) => (known.get(actor as string) ?? actor) as WatchedActor),
    steps: steps.map((step) => (known.get(step as number) ?? step) as Step),
  };
}
