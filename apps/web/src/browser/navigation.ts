import { makeLink, type Match } from '@last-move/engine';
import { createAtom } from '@xstate/store';
import { addEntry, amendEntry, currentEntry, openDialog, renewEntry } from './history.ts';

/** One arrival at an address. Opening a dialog over the page is not a new one. */
export interface Visit {
  id: number;
  address: string;
  /** The player came by Back or Forward, which must never change a saved game. */
  isReturn: boolean;
  /** The player came neither by Back or Forward, nor by a reload. */
  isFirst: boolean;
}

export const currentVisit = createAtom<Visit | undefined>(undefined);

// A game's address is its link, so it can always be shared, and a reload loses nothing.
export const linkAddress = (match: Match): string => `#${makeLink(match)}`;
/** For the app's own buttons. Unlike a link, it never replaces the set-up that is waiting. */
export const playAddress = (match: Match): string => `#/play/${makeLink(match)}`;
export const reviewAddress = (match: Match): string => `#/review/${makeLink(match)}`;

function arrive(mayBeReturn: boolean): void {
  const { visit, dialog } = currentEntry();
  openDialog.set(dialog);
  if (visit !== undefined && visit === currentVisit.get()?.id) return renewEntry();
  const id = visit ?? Math.random();
  amendEntry({ visit: id });
  const isFirst = visit === undefined;
  currentVisit.set({ id, address: location.hash, isFirst, isReturn: mayBeReturn && !isFirst });
}

export function navigate(address: string): void {
  addEntry(address);
  arrive(false);
}

export function followHistory(): void {
  // Browsers send this for a followed `#` link too, but that entry has had no visit yet.
  addEventListener('popstate', () => arrive(true));
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  arrive(load?.type === 'back_forward');
}
