// A browser may clear a site's storage unless it has promised not to. Safari does so after seven
// days without a visit. Over plain HTTP there is no `navigator.storage`, and so no promise.

/** Firefox puts the request to the player. Other browsers decide by themselves. */
export function askingOpensPrompt(): boolean {
  return navigator.userAgent.includes('Firefox/') && navigator.storage !== undefined;
}

/** Resolves to whether the browser has given its promise. */
export async function askToKeep(): Promise<boolean> {
  return (await navigator.storage?.persist?.().catch(() => false)) ?? false;
}

let hasAsked = false;

export function askQuietlyToKeep(): void {
  if (!hasAsked && !askingOpensPrompt()) void askToKeep();
  hasAsked = true;
}

/** Never opens a prompt. An app on the Home Screen keeps its storage without a promise. */
export async function isStorageSafe(): Promise<boolean> {
  if (matchMedia('(display-mode: standalone)').matches) return true;
  return askingOpensPrompt() ? navigator.storage.persisted().catch(() => false) : askToKeep();
}
