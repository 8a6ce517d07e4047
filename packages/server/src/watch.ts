import type { Inspect } from '@last-move/engine';
import { recordingTo } from '@last-move/engine/inspect';
import { createRecorder } from '@last-move/inspector';
import { serveRecording } from './inspector.ts';

/** Runs a game under the inspector. If its page cannot be served, the game goes on without it. */
export async function whileWatched<Result>(
  game: (inspect?: Inspect, address?: string) => Promise<Result>,
): Promise<Result> {
  const recorder = createRecorder();
  const served = await serveRecording(recorder).catch((error: Error) => {
    console.error(`The statechart cannot be shown. ${error.message}`);
  });
  if (!served) return game();
  console.error(`Watch the statechart at ${served.address}`);
  return game(recordingTo(recorder), served.address).finally(served.close);
}
