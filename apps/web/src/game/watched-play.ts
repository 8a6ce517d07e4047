import type { Inspect } from '@last-move/engine';
import { createTracer, withStep, type Macrostep } from '@last-move/engine/inspect';
import type { RunningGame } from '@last-move/play';
import { createAtom, type ReadonlyAtom } from '@xstate/store';

export interface WatchedPlay extends RunningGame {
  /** Its chart's steps are kept from the start, for a live view that is opened later. */
  history: ReadonlyAtom<Macrostep[]>;
}

export function startWatched(start: (inspect: Inspect) => RunningGame): WatchedPlay {
  const history = createAtom<Macrostep[]>([]);
  const running = start(createTracer((step) => history.set(withStep(history.get(), step))));
  return { ...running, history };
}
