import type { Game } from '@last-move/engine';
import type { Macrostep } from '@last-move/engine/inspect';
import { createBrowserInspector } from '@statelyai/inspect';
import { createActor } from 'xstate';
import type { ReadonlyAtom } from '@xstate/store';
import { WATCHABLE_GAMES } from './games.ts';

export const STATELY_ADDRESS = 'https://stately.ai/inspect';

const CLOSE_CHECK_MS = 500;

/**
 * Opens the inspector's page, and sends it the history and all that follows. The history has
 * a snapshot for each microstep, from `withMicrosteps`: that is how `validating` gets to appear.
 * @returns A way to stop sending, or undefined if the browser blocked the window.
 */
export function openInspector(
  url: string,
  history: ReadonlyAtom<Macrostep[]>,
  onClosed: () => void,
): (() => void) | undefined {
  // The library's own backlog can overflow and lose the chart, so the history is replayed instead.
  const options = {
    url,
    maxDeferredEvents: 0,
    serializationDepthLimit: 30,
  };
  const inspector = createBrowserInspector(options);
  const page = inspector.adapter.targetWindow;
  if (!page) return undefined;

  /** The inspector's id for each chart that it has been shown. */
  const introduced = new Map<string, string>();
  let sent = Infinity;

  /** The real actor may be in another process, so one that is never started stands in for it. */
  function introduce(chart: string, snapshot: Parameters<typeof inspector.actor>[1]): string {
    const game = WATCHABLE_GAMES.find(({ name }) => name === chart) as Game;
    const actor = createActor(game.chart, { id: chart });
    inspector.actor(actor, snapshot);
    introduced.set(chart, actor.sessionId);
    return actor.sessionId;
  }

  function forward({ chart, event, microsteps }: Macrostep): void {
    const snapshots = microsteps.map(({ value, status, context }) => ({
      value,
      status,
      context,
    }));
    const id = introduced.get(chart) ?? introduce(chart, snapshots[0]);
    inspector.event(id, event);
    for (const snapshot of snapshots) inspector.snapshot(id, snapshot, { event });
  }

  function catchUp(): void {
    for (const step of history.get().filter(({ serial }) => serial > sent)) {
      forward(step);
      sent = step.serial;
    }
  }

  function onMessage({ source, data }: MessageEvent<{ type?: string } | null>): void {
    if (source !== page || data?.type !== '@statelyai.connected') return;
    introduced.clear();
    sent = 0;
    catchUp();
  }

  addEventListener('message', onMessage);
  const subscription = history.subscribe(catchUp);
  // A window of another site sends no event when it closes.
  const closeWatcher = setInterval(() => page.closed && onClosed(), CLOSE_CHECK_MS);
  return () => {
    clearInterval(closeWatcher);
    removeEventListener('message', onMessage);
    subscription.unsubscribe();
    inspector.stop();
  };
}
