// @vitest-environment happy-dom
import { act, fireEvent, screen } from '@testing-library/react';
import { beforeEach, expect, test, vi } from 'vitest';
import { saves } from '../src/browser/saves.ts';
import { answer, click, find, open, pause, startAfresh, textOf } from './app.tsx';

beforeEach(startAfresh);

/** Moves the clock with the page still in sight, so that no event tells of it. */
async function waitUntil(date: Date) {
  vi.setSystemTime(date);
  await act(() => vi.advanceTimersByTimeAsync(1000));
}

/** Types what the third hint says, until the puzzle is solved. */
async function solve() {
  for (let moves = 0; moves < 7 && !find('.ending'); moves++) {
    for (let hints = 0; hints < 3; hints++) click('Hint');
    answer(/(?:move to|toss) (.+?)\./i.exec(textOf('.commentary'))?.[1] ?? '');
    await pause();
  }
  expect(textOf('.ending h2')).toBe('Solved!');
}

async function expectNewPuzzle() {
  await act(async () => fireEvent.click(screen.getByRole('link', { name: 'Solve' })));
  await pause();
  expect(find('.ending')).toBeNull();
  await solve();
}

test('Home turns to the new day by itself', async () => {
  saves.markSolved('day-20270304');
  await open('#/');
  expect(textOf('.daily [role=status]')).toBe('Solved! Come back tomorrow.');
  await waitUntil(new Date(2027, 2, 5));
  expect(textOf('.daily [role=status]')).toBe('A new one every day.');
  expect(textOf('.week [aria-current] .unseen')).toBe('Friday');
});

test("a solved puzzle that is left open overnight leads to the new day's", async () => {
  await open('#/puzzle/today');
  await solve();
  await waitUntil(new Date(2027, 2, 5, 8));
  await expectNewPuzzle();
  expect(textOf('.streak')).toBe(' 2 day streak');
});

test('a puzzle that is solved just after midnight counts for the day before', async () => {
  saves.markSolved('day-20270303');
  vi.setSystemTime(new Date(2027, 2, 4, 23, 58));
  await open('#/puzzle/today');
  await waitUntil(new Date(2027, 2, 5, 0, 1));
  await solve();
  expect(textOf('.ending p')).toMatch(/counts for the day on which you opened it/);
  expect(textOf('.streak')).toBe(' 2 day streak');
  await expectNewPuzzle();
  expect(textOf('.streak')).toBe(' 3 day streak');
});
