/**
 * A new release is fetched in the background and then waits, so that an open page keeps the parts
 * that it has yet to load. The next page to start brings it in.
 */
export async function workOffline(): Promise<void> {
  const { waiting } = await navigator.serviceWorker.register('./sw.js');
  if (!waiting || !navigator.serviceWorker.controller) return;
  navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
  waiting.postMessage({ type: 'SKIP_WAITING' });
}
