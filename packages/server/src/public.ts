// What `import ... from 'last-move/inspect/server'` gives. Every name here is promised for good.

import { createRecorder, createTracer } from '@last-move/inspector';
import type { InspectionEvent } from 'xstate';
import { serveRecording } from './inspector.ts';

export interface Inspector {
  /** The page to open in a browser. Only this computer can reach it. */
  address: string;
  /** The `inspect` option for `createActor`. */
  inspect: (event: InspectionEvent) => void;
  /** Stops the server. It also stops by itself when the program has finished. */
  close: () => void;
}

/** Serves a page that draws any XState chart, and follows it as it runs. */
export async function serveInspector(): Promise<Inspector> {
  const recorder = createRecorder();
  return { ...(await serveRecording(recorder)), inspect: createTracer(recorder) };
}
