// @vitest-environment happy-dom
import { fireEvent, render, screen } from '@testing-library/react';
import { beforeEach, expect, test, vi } from 'vitest';
import { App } from '../src/app/App.tsx';
import { navigate } from '../src/browser/navigation.ts';
import { saves } from '../src/browser/saves.ts';
import { addressOf, answer, open, pause, startAfresh, textOf } from './app.tsx';

beforeEach(startAfresh);

// No error leaves a blank page.

function fail(): never {
  throw new TypeError('This browser lacks something.');
}

vi.mock('../src/live/LiveView.tsx', () => ({ LiveView: fail }));

beforeEach(() => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  vi.spyOn(globalThis, 'fetch').mockRejectedValue(new TypeError('Offline'));
});

test('a page that fails to draw says so, and the next page works', async () => {
  vi.spyOn(saves, 'unreadable').mockImplementation(fail);
  await open('#/scores');
  expect(textOf('h1')).toBe('Something went wrong');
  await open('#/days');
  expect(textOf('.position')).toBe('1 January');
});

test('a game that fails to start keeps its address, to be opened again', async () => {
  const address = addressOf('days', {}, ['day 20']);
  vi.spyOn(saves, 'open').mockImplementationOnce(fail);
  await open(address);
  expect([textOf('h1'), location.hash]).toEqual(['Something went wrong', address]);
});

test('a chart that fails to draw leaves the game playable', async () => {
  // Strict mode would import the chart twice at once, and vitest mocks only the first.
  navigate(addressOf('days', {}));
  render(<App />);
  fireEvent.click(screen.getAllByLabelText(/^Chart/)[0]);
  await pause();
  answer('20');
  expect(textOf('.pane')).toMatch(/could not be shown/);
  expect(textOf('.position')).toBe('20 January');
});
