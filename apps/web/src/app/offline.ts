// A new release is fetched in the background and then waits, so that an open page keeps the parts
// that it has yet to load. The next page to start brings it in.

const PATIENCE_MS = 2000;

/**
 * Resolves once this release may start, and reloads instead if a newer one takes over. It must come
 * first: a browser will not retire a worker that is busy with a page's requests.
 */
export async function bringInNewRelease(): Promise<void> {
  const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;
  const waiting = workers?.controller && (await workers.getRegistration())?.waiting;
  if (!waiting) return;
  const signal = AbortSignal.timeout(PATIENCE_MS);
  workers.addEventListener('controllerchange', () => location.reload(), { signal });
  waiting.postMessage({ type: 'SKIP_WAITING' });
  await new Promise((resolve) => signal.addEventListener('abort', resolve));
}

/** Some browsers refuse, and plain HTTP has no workers. The app is then just as good, but not offline. */
export function workOffline(): void {
  if (import.meta.env.PROD) navigator.serviceWorker?.register('./sw.js').catch(() => {});
}
