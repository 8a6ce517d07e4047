import type { Inspect } from '@last-move/engine';
import { recordingTo } from '@last-move/engine/inspect';
import { createRecorder, type Recorder } from '@last-move/inspector';
import type { RunningGame } from '@last-move/play';

export interface WatchedPlay extends RunningGame {
  /** Its chart's steps are kept from the start, for a Chart pane that is opened later. */
  history: Recorder;
}

/** A game that takes the place of an `earlier` one on the page adds to its history. */
export function startWatched(
  start: (inspect: Inspect) => RunningGame,
  earlier?: WatchedPlay,
): WatchedPlay {
  const history = earlier?.history ?? createRecorder();
  return { ...start(recordingTo(history)), history };
}
