import { gameNamed, makeLink, newRecord, replay } from '@last-move/engine';
import { SEED } from '@last-move/scenarios';
import { act, cleanup, fireEvent, render, screen } from '@testing-library/react';
import { StrictMode } from 'react';
import { vi } from 'vitest';
import { App } from '../src/app/App.tsx';
import { navigate } from '../src/browser/navigation.ts';

// Drives the whole app in happy-dom, which is quick but lays nothing out.

/** Each file passes this to `beforeEach`. */
export function startAfresh() {
  vi.useFakeTimers({ now: new Date(2027, 2, 4, 12) });
  localStorage.clear();
  sessionStorage.clear();
  return () => {
    cleanup();
    vi.useRealTimers();
  };
}

export const find = (selector: string) => document.querySelector(selector) as HTMLElement;
export const textOf = (selector: string) => find(selector)?.textContent;

/** Lets the computer's pause pass, and any part of the app that is loaded on demand arrive. */
export async function pause() {
  await act(() => vi.dynamicImportSettled());
  await act(() => vi.advanceTimersByTimeAsync(2000));
}

/** Opens a page, and leaves any story waiting to be read. */
export async function visit(address: string) {
  cleanup();
  navigate(address);
  render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
  await pause();
}

export async function open(address: string) {
  await visit(address);
  if (!screen.queryByText('Skip the story')) return;
  click('Skip the story');
  await pause();
}

export function addressOf(name: string, setup: object, moves: string[] = []) {
  const game = gameNamed(name);
  return `#${makeLink(replay(game, { ...newRecord(game, setup, SEED), moves }))}`;
}

export const click = (name: RegExp | string) =>
  fireEvent.click(screen.getByText(name, { selector: 'button, button > span' }));

export const follow = (name: RegExp | string) =>
  open(screen.getByRole('link', { name }).getAttribute('href') as string);

export function answer(text: string) {
  fireEvent.change(find('.typed-answer input'), { target: { value: text } });
  fireEvent.submit(find('.typed-answer'));
}

export function lift(places: number[], row = 1) {
  for (const place of places)
    fireEvent.click(find(`[aria-label^="Row ${row}:"] [aria-label="Skull ${place}"]`));
}

export const firstPlaces = (count: number) =>
  Array.from({ length: count }, (_, index) => index + 1);

export function toss(count: number, row = 1) {
  for (const lifted of document.querySelectorAll('.skull-place[aria-pressed=true]'))
    fireEvent.click(lifted);
  lift(firstPlaces(count), row);
  fireEvent.click(find('.toss button'));
}
