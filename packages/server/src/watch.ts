import type { ServerResponse } from 'node:http';
import type { Inspect } from '@last-move/engine';
import { createTracer, withStep, type Macrostep } from '@last-move/engine/inspect';
import { serveWebApp } from './web-app.ts';

/** A page this far behind is dropped. It reconnects, and starts again from the history. */
const MAX_BACKLOG_BYTES = 1_000_000;

interface Watcher {
  address: string;
  inspect: Inspect;
  /** Tells the pages that the game is over, and waits for none of them. */
  close(): void;
}

function message(name: string, data: unknown): string {
  return `event: ${name}\ndata: ${JSON.stringify(data)}\n\n`;
}

/** Serves the live view, and streams a chart's steps to it as server-sent events. */
async function serveLiveView(): Promise<Watcher> {
  let history: Macrostep[] = [];
  const pages = new Set<ServerResponse>();

  const { address, server } = await serveWebApp({
    port: 0,
    intercept(request, response, next) {
      const [path] = (request.url ?? '').split('?');
      if (path === '/') request.url = '/watch.html';
      if (path !== '/events') return next();
      response.writeHead(200, { 'Content-Type': 'text/event-stream' });
      response.write(`retry: 500\n${message('history', history)}`);
      pages.add(response);
      response.on('close', () => pages.delete(response));
    },
  });

  return {
    address,
    inspect: createTracer((step) => {
      history = withStep(history, step);
      for (const page of pages) {
        if (page.writableLength <= MAX_BACKLOG_BYTES) page.write(message('step', step));
        else pages.delete(page.destroy());
      }
    }),
    close() {
      for (const page of pages) page.end(message('end', null));
      server.close();
      // One turn of the event loop hands the last words to the system.
      setImmediate(() => server.closeAllConnections());
    },
  };
}

/** Runs a game under the live view. If the view cannot be served, the game goes on without it. */
export async function whileWatched<Result>(
  game: (inspect?: Inspect, address?: string) => Promise<Result>,
): Promise<Result> {
  const watcher = await serveLiveView().catch((error: Error) => {
    console.error(`The statechart cannot be shown. ${error.message}`);
  });
  if (watcher) console.error(`Watch the statechart at ${watcher.address}`);
  try {
    return await game(watcher?.inspect, watcher?.address);
  } finally {
    watcher?.close();
  }
}
