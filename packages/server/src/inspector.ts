import type { ServerResponse } from 'node:http';
import { EMPTY_TRACE, changesSince, type Recorder } from '@last-move/inspector';
import { serveWebApp, type Served } from './web-app.ts';

/** Pages are sent what is new this often, so a busy program pays for no more than they can show. */
const UPDATE_MS = 40;
/** A page that reads nothing for this long is dropped, so that it cannot hold the program up. */
const STALL_MS = 2000;

const message = (name: string, data: unknown): string =>
  `event: ${name}\ndata: ${JSON.stringify(data)}\n\n`;

/** Serves the inspector's page, and leaves the page's request for `events` to the caller. */
function servePage(
  options: { port: number; isEmbeddable?: boolean },
  onEvents: (response: ServerResponse) => void,
): Promise<Served> {
  return serveWebApp({
    ...options,
    intercept(request, response, next) {
      const [path] = (request.url ?? '').split('?');
      if (path === '/') request.url = '/inspector.html';
      return path === '/events' ? onEvents(response) : next();
    },
  });
}

/** For an app in a browser. With no stream of events, the page listens to the app's window. */
export function serveForBrowsers(port: number): Promise<Served> {
  return servePage({ port, isEmbeddable: true }, (response) => response.writeHead(204).end());
}

/** Sends a recording to one page, as server-sent events. Returns a way to end the stream. */
function stream(recorder: Recorder, page: ServerResponse): () => void {
  let sent = EMPTY_TRACE;
  let waited = 0;

  function update(): void {
    const trace = recorder.get();
    if (trace !== sent) page.write(message('changes', changesSince(sent, trace)));
    sent = trace;
  }

  const timer = setInterval(() => {
    waited = page.writableLength > 0 ? waited + UPDATE_MS : 0;
    if (waited === 0) update();
    else if (waited > STALL_MS) page.destroy();
  }, UPDATE_MS).unref();
  page.on('close', () => clearInterval(timer));
  page.writeHead(200, { 'Content-Type': 'text/event-stream' }).write('retry: 500\n\n');
  update();

  return () => {
    clearInterval(timer);
    update();
    page.end(message('end', null));
  };
}

/** Serves a recording until it is closed, or until the program has nothing else to do. */
export async function serveRecording(
  recorder: Recorder,
): Promise<{ address: string; close: () => void }> {
  const streams = new Set<() => void>();
  const { address, server } = await servePage({ port: 0 }, (response) => {
    const end = stream(recorder, response);
    streams.add(end);
    response.on('close', () => streams.delete(end));
  });

  function close(): void {
    process.off('beforeExit', close);
    for (const end of streams) end();
    streams.clear();
    server.close();
    // One turn of the event loop hands the last words to the system.
    setImmediate(() => server.closeAllConnections());
  }

  server.unref().on('connection', (socket) => socket.unref());
  process.on('beforeExit', close);
  return { address, close };
}
