import type { Step, Trace } from '@last-move/inspector';
import { createBrowserInspector } from '@statelyai/inspect';
import type { AnyActorRef } from 'xstate';

export const STATELY_ADDRESS = 'https://stately.ai/inspect';

const CLOSE_CHECK_MS = 500;

export interface StatelyLink {
  /** Sends whatever of a trace the page has not had. */
  send: (trace: Trace) => void;
  stop: () => void;
}

/**
 * Opens Stately's page, to be sent a snapshot of each microstep: that is how `validating` gets to
 * appear. Returns undefined if the browser blocked the window.
 */
export function openInspector(url: string, onClosed: () => void): StatelyLink | undefined {
  // The library's own backlog can overflow and lose the chart, so the trace is replayed instead.
  const inspector = createBrowserInspector({
    url,
    maxDeferredEvents: 0,
    serializationDepthLimit: 30,
  });
  const page = inspector.adapter.targetWindow;
  if (!page) return undefined;

  const introduced = new Set<string>();
  let latest: Trace | undefined;
  let sent = Infinity;

  function forward({ id, actorId, event, microsteps }: Step): void {
    const config = latest?.actors.find((actor) => actor.id === actorId)?.chart?.config;
    if (!config) return;
    const snapshots = microsteps.map(({ value, status, values }) => ({
      value,
      status,
      context: Object.fromEntries(values),
    }));
    // The real actor may be in another process. These are all that the library reads of one.
    const actor = { sessionId: actorId, logic: { config: JSON.parse(config) as unknown } };
    if (!introduced.has(actorId)) inspector.actor(actor as unknown as AnyActorRef, snapshots[0]);
    introduced.add(actorId);
    inspector.event(actorId, event);
    for (const snapshot of snapshots) inspector.snapshot(actorId, snapshot, { event });
    sent = id;
  }

  function send(trace = latest): void {
    latest = trace;
    for (const step of trace?.steps ?? []) if (step.id > sent) forward(step);
  }

  function onMessage({ source, data }: MessageEvent<{ type?: string } | null>): void {
    if (source !== page || data?.type !== '@statelyai.connected') return;
    introduced.clear();
    sent = 0;
    send();
  }

  addEventListener('message', onMessage);
  // A window of another site sends no event when it closes.
  const closeWatcher = setInterval(() => page.closed && onClosed(), CLOSE_CHECK_MS);
  return {
    send,
    stop() {
      clearInterval(closeWatcher);
      removeEventListener('message', onMessage);
      inspector.stop();
    },
  };
}
