import type { Inspect } from '@last-move/engine';
import { createTracer, withStep, type Macrostep } from '@last-move/engine/inspect';
import type { RunningGame } from '@last-move/play';
import { createAtom, type ReadonlyAtom } from '@xstate/store';

export interface WatchedPlay extends RunningGame {
  /** Its chart's steps are kept from the start, for a live view that is opened later. */
  history: ReadonlyAtom<Macrostep[]>;
}

/** A game that takes the place of an `earlier` one on the page adds to its history. */
export function startWatched(
  start: (inspect: Inspect) => RunningGame,
  earlier?: WatchedPlay,
): WatchedPlay {
  const history = createAtom<Macrostep[]>(earlier?.history.get() ?? []);
  const running = start(createTracer((step) => history.set(withStep(history.get(), step))));
  return { ...running, history };
}
