import { createAtom } from '@xstate/store';

// The browser's history has an entry for each page, and one more for an open dialog, which Back
// therefore closes.

interface HistoryEntry {
  /** The same for a page and the dialog over it. */
  visit: number;
  dialog?: string;
  /** What the page's game is saved under. */
  key?: string;
  /** The statechart is open beside the game. */
  showsChart?: boolean;
  /** It was reloaded once, for a part that would not load. */
  hasReloaded?: boolean;
}

export const currentEntry = (): Partial<HistoryEntry> =>
  (history.state as HistoryEntry | null) ?? {};

export const openDialog = createAtom(currentEntry().dialog);

export function showDialog(dialog: string): void {
  history.pushState({ ...currentEntry(), dialog }, '');
  openDialog.set(dialog);
}

export function closeDialog(): void {
  if (openDialog.get() === undefined) return;
  openDialog.set(undefined);
  history.back();
}

let amended = { entry: currentEntry(), address: location.href };

export function amendEntry(change: Partial<HistoryEntry>, address?: string): void {
  history.replaceState({ ...currentEntry(), ...change }, '', address);
  amended = { entry: currentEntry(), address: location.href };
}

/** Only the current entry can be amended, so a page's own has missed what happened under its dialog. */
export function renewEntry(): void {
  amendEntry({ ...amended.entry, dialog: currentEntry().dialog }, amended.address);
}

/** A page that is reached from a dialog takes the dialog's place. */
export function addEntry(address: string): void {
  const { dialog, showsChart } = currentEntry();
  if (dialog) history.replaceState({ showsChart }, '', address);
  else history.pushState({ showsChart }, '', address);
}
