// @vitest-environment happy-dom
import { act, fireEvent, screen } from '@testing-library/react';
import { beforeEach, describe, expect, test, vi } from 'vitest';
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

// Nothing that the player earned is lost, or changed without a word.

const reviewOf = (address: string) => address.replace('#', '#/review/');
const isHelped = () => saves.list()[0].match.record.helped;

test('Continue offers an unfinished game, though a later one has been finished', async () => {
  await open(addressOf('days', {}));
  answer('20');
  await pause();
  await open(addressOf('days', { start: { day: 30, month: 12 } }));
  answer('31');
  await open('#/');
  await follow(/^Continue Days/);
  expect(textOf('.position')).toBe('20 January');
});

test('the review of an unfinished game asks before it counts as help, and asks once', async () => {
  await open(addressOf('days', {}));
  answer('20');
  const review = reviewOf(location.hash);
  await open(review);
  expect([textOf('h1'), find('.moves'), isHelped()]).toEqual([
    'This game is not over',
    null,
    false,
  ]);
  await follow('Play on without help');
  expect([textOf('.position'), isHelped()]).toEqual(['20 January', false]);

  await open(review);
  click('Review it anyway');
  await pause();
  expect([textOf('h1'), isHelped()]).toEqual(['Review', true]);
  await open(review);
  expect(textOf('h1')).toBe('Review');
});

describe('a link that takes a move back', () => {
  async function holdGame() {
    await open(addressOf('days', {}, ['day 13']));
    answer('dec');
  }

  test('says so, and the saved game keeps the move until the next one', async () => {
    await holdGame();
    await open(addressOf('days', {}, ['day 13']));
    expect(textOf('[role=alert]')).toMatch(/takes back a move: Player 2 moved to 13 December/);
    expect(textOf('.position')).toBe('13 December');
    answer('20');
    expect(find('[role=alert]')).toBeNull();
  });

  test('and goes on differently is saved and counted once both are kept', async () => {
    await holdGame();
    await open(addressOf('days', {}, ['day 13', 'day 31', 'month 12']));
    expect(textOf('[role=alert]')).toMatch(/takes back a move: .*13 December.*different moves/);
    expect(saves.list()).toHaveLength(1);
    click('Keep both');
    await open('#/scores');
    expect(textOf('.saved-games')).toMatch(/Player 1 won/);
    expect(textOf('.saved-games')).toMatch(/At 13 December/);
  });
});

test('each score says whose it is', async () => {
  await open(addressOf('nim', {}));
  toss(2);
  expect(
    [...document.querySelectorAll('.small-score > [aria-hidden]')].map((side) => side.textContent),
  ).toEqual(['You1', 'Chieftain0']);
  expect(textOf('.small-score small')).toBe('All levels');
  await open('#/scores');
  expect(textOf('.standing h2')).toBe('You against the chieftain');
});

describe('the offer to keep progress', () => {
  const FIREFOX = 'Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0';
  const offer = () => screen.queryByRole('region', { name: 'Keep your progress' });

  function useBrowser(userAgent: string, promises: boolean) {
    const storage = {
      persist: vi.fn<() => Promise<boolean>>(async () => promises),
      persisted: async () => false,
    };
    vi.stubGlobal('navigator', { userAgent, storage });
    return storage;
  }

  test('comes once, when there is something to lose and no promise', async () => {
    useBrowser('Safari', false);
    await open('#/');
    expect(offer()).toBeNull();
    saves.markSolved('one-1');
    await open('#/');
    expect(offer()?.textContent).toMatch(/seven days.*Download a backup/);
    await open('#/');
    expect(offer()).toBeNull();
  });

  test('does not come if the browser promises', async () => {
    useBrowser('Chrome', true);
    saves.markSolved('one-1');
    await open('#/');
    expect(offer()).toBeNull();
  });

  test("opens Firefox's prompt only when the player asks", async () => {
    const { persist } = useBrowser(FIREFOX, true);
    // The query gives a copy of the module that has not asked yet.
    (await import('../src/browser/persistence.ts?fresh')).askQuietlyToKeep();
    saves.markSolved('one-1');
    await open('#/');
    expect(persist).not.toHaveBeenCalled();
    await act(async () => fireEvent.click(screen.getByText('Ask Firefox to keep them')));
    expect([persist.mock.calls.length, offer()]).toEqual([1, null]);
  });
});
