import {
  EMPTY_TRACE,
  createRecorder,
  createStatelyReader,
  withChanges,
  type Changes,
  type StatelyMessage,
  type Trace,
} from '@last-move/inspector';
import { createAtom, type ReadonlyAtom } from '@xstate/store';

// Where the inspector's own page gets its trace. Nothing of the trace is ever sent back.

export type Connection = 'connecting' | 'program' | 'lost' | 'ended' | 'app' | 'alone';

export interface Source {
  trace: ReadonlyAtom<Trace>;
  connection: ReadonlyAtom<Connection>;
}

/** A busy app's messages are drawn together, this often. */
const UPDATE_MS = 40;

/** Stately's own receiver would hear any window. */
function listenTo(app: Window, show: (trace: Trace) => void): void {
  const recorder = createRecorder();
  const read = createStatelyReader(recorder);
  let isDue = false;
  function update(): void {
    isDue = false;
    show(recorder.get());
  }
  recorder.subscribe(() => {
    if (!isDue) setTimeout(update, UPDATE_MS);
    isDue = true;
  });
  addEventListener('message', ({ source, data }: MessageEvent<StatelyMessage | null>) => {
    if (source === app && data) read(data);
  });
  app.postMessage({ type: '@statelyai.connected' }, '*');
}

/** Follows the program that served this page or, if there is none, the app that opened or embeds it. */
export function followSource(): Source {
  const trace = createAtom(EMPTY_TRACE);
  const connection = createAtom<Connection>('connecting');

  function followApp(): void {
    const app = parent === window ? (opener as Window | null) : parent;
    connection.set(app ? 'app' : 'alone');
    if (!app) return;
    listenTo(app, (latest) => trace.set(latest));
    // A window of another site sends no event when it closes.
    setInterval(() => app.closed && connection.set('ended'), 500);
  }

  // Stately's library loses its backlog if an embedded page greets it before the page has loaded.
  addEventListener('load', () => {
    const stream = new EventSource('events');
    stream.addEventListener('open', () => connection.set('program'));
    stream.addEventListener('changes', ({ data }: MessageEvent<string>) => {
      trace.set(withChanges(trace.get(), JSON.parse(data) as Changes));
    });
    // A server that has no program closes the stream for good. One that has gone is tried again.
    stream.addEventListener('error', () =>
      stream.readyState === stream.CLOSED ? followApp() : connection.set('lost'),
    );
    stream.addEventListener('end', () => {
      stream.close();
      connection.set('ended');
    });
  });
  return { trace, connection };
}
