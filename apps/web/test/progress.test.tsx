// @vitest-environment happy-dom
import { makeBackup } from '@last-move/play';
import { act, fireEvent, screen, within } from '@testing-library/react';
import { beforeEach, expect, test, vi } from 'vitest';
import { saves } from '../src/browser/saves.ts';
import {
  addressOf,
  answer,
  click,
  find,
  follow,
  open,
  pause,
  startAfresh,
  textOf,
  toss,
} from './app.tsx';

beforeEach(startAfresh);

const subtitle = () => textOf('.stage-bar hgroup p');
const solveOn = (...dates: number[]) => dates.forEach((date) => saves.markSolved(`day-${date}`));

test('a newcomer wins a first game from Home, and starts the next step', async () => {
  await open('#/');
  await follow('Play Nim');
  expect(subtitle()).toBe('Step 1 · Simple');
  toss(2);
  expect(textOf('.ending h2')).toBe('You win!');
  expect(document.querySelectorAll('.earned-stars li[data-earned=true]')).toHaveLength(3);
  await follow('Next: Second helping');
  expect([subtitle(), textOf('.position')]).toEqual(['Step 2 · Second helping', '12 skulls']);
});

test.each([
  ['Next', () => follow('Next: Second helping')],
  [
    'the ladder',
    async () => {
      await open(find('.menu a[href*=ladder]').getAttribute('href') as string);
      await follow(/^Nim/);
      await follow('Play Second helping');
    },
  ],
])("a class's limits follow the pupil through %s", async (_, goOn) => {
  await open(addressOf('nim', { without: ['hints', 'map'] }));
  toss(2);
  await goOn();
  expect(subtitle()).toBe('Step 2 · Second helping · No hints or map');
});

test('Home has the game in progress, and Days against either opponent, one tap away', async () => {
  await open(addressOf('days', {}));
  answer('20');
  for (const [link, expected] of [
    ['Play Days of the Year', ['Your turn', '15 October']],
    ['2 players: Days of the Year', ["Player 1's turn", '1 January']],
    [/^Continue Days/, ["Player 2's turn", '20 January']],
  ] as const) {
    await open('#/');
    await follow(link);
    expect([textOf('.turn'), textOf('.position')]).toEqual(expected);
  }
});

test('no step is locked', async () => {
  await open('#/ladder/nim');
  await follow(/^Marienbad/);
  expect(subtitle()).toBe('Step 7 · Marienbad');
});

test('stars and the streak survive a backup and a restore', async () => {
  await open(addressOf('nim', {}));
  click('Hint');
  toss(2);
  solveOn(20270302, 20270303);
  const backup = makeBackup(saves, '');
  localStorage.clear();

  await open('#/scores');
  fireEvent.change(screen.getByLabelText('Restore a backup'), {
    target: { files: [new File([backup], 'backup.json')] },
  });
  await pause();
  await open('#/');
  expect(textOf('.streak')).toBe(' 2 day streak');
  await follow(/Ladder: step 2/);
  expect(find('.stars').getAttribute('aria-label')).toBe('1 of 3 stars');
});

test("today's result is shared, and Home moves on at midnight", async () => {
  solveOn(20270303, 20270304);
  await open('#/');
  click('Share');
  await pause();
  expect(await navigator.clipboard.readText()).toMatch(
    /^Last Move puzzle, 4 March 2027: solved!\n.*\nStreak: 2 days\nhttp.*#\/puzzle\/today$/,
  );

  vi.setSystemTime(new Date(2027, 2, 5, 0, 1));
  act(() => void document.dispatchEvent(new Event('visibilitychange')));
  expect(within(find('.daily')).getByRole('link').textContent).toBe('Solve');
  expect(textOf('.daily [role=status]')).toBe('A new one every day.');
  expect(textOf('.streak')).toBe(' 2 day streak');
});
