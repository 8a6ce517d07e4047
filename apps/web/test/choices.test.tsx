// @vitest-environment happy-dom
import { fireEvent, screen } from '@testing-library/react';
import { beforeEach, describe, expect, test, vi } from 'vitest';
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
} from './app.tsx';

beforeEach(startAfresh);

// Nothing that the player chose is lost.

const field = (label: string) => screen.getByLabelText<HTMLInputElement>(label);
const fill = (label: string, value: string) =>
  fireEvent.change(field(label), { target: { value } });
const choose = (group: string, label: string) =>
  fireEvent.click(screen.getByLabelText(label, { selector: `[name="${group}"]` }));

describe('a set-up outlasts a look at another page', () => {
  test.each([
    ['a class link', () => open(addressOf('nim', { skulls: 17, first: 'human' }))],
    [
      'New game',
      async () => {
        click('New game');
        fill('Skulls', '17');
        choose('Who goes first', 'Human');
        fireEvent.submit(find('dialog form'));
      },
    ],
    [
      'Options',
      async () => {
        click('Options');
        answer('17');
        click('Human');
        click('Simple');
      },
    ],
  ])('from %s', async (_, setUp) => {
    await open('#/nim');
    await setUp();
    await open('#/scores');
    await open('#/nim');
    expect(textOf('.position')).toBe('17 skulls');
    await open('#/');
    await follow(/^Start your set-up: From 17 skulls/);
    expect(textOf('.position')).toBe('17 skulls');
  });

  const playOnHome = async () => (await open('#/'), follow('Play Nim'));
  test.each([
    ['Play on Home', playOnHome],
    [
      'another game, played to its end',
      async () => (await playOnHome(), answer('2'), click('Yes')),
    ],
    [
      'the review of another game',
      async () => {
        await open('#/scores');
        click('Review');
        click('Review it anyway');
      },
    ],
    ['the closing of its tab', async () => sessionStorage.clear()],
  ])('and %s, and is offered with its house rules and limits', async (_, interlude) => {
    await open(addressOf('nim', { skulls: 9, opponent: 'human' }));
    answer('1');
    await open(addressOf('nim', { skulls: 17, first: 'human', last: 'wins', without: ['map'] }));
    await interlude();
    await open('#/');
    await follow('Start your set-up: From 17 skulls · Human first · Simple · Last wins · No map');
    expect(textOf('.position')).toBe('17 skulls');
  });

  const waiting = async () => (
    await open('#/'),
    screen.queryByText(/^Start your set-up/)?.textContent
  );

  test('though it equals a step that is won, and Play has started another like it', async () => {
    await open(addressOf('nim', {}));
    answer('2');
    expect(await waiting()).toBeUndefined();
    await open(addressOf('nim', {}));
    await open('#/ladder/nim');
    await follow(/^Simple 5 skulls/);
    answer('2');
    expect(await waiting()).toBe('Start your set-up: From 5 skulls · Computer first · Simple');
  });

  test('and Retry from move 1, with a hint', async () => {
    await open(addressOf('nim', { skulls: 3, first: 'human' }));
    answer('3');
    const review = location.hash.replace('#', '#/review/');
    await open(addressOf('nim', { skulls: 17 }));
    await open(review);
    click('Retry');
    await pause();
    click('Hint');
    expect(textOf('.position')).toBe('3 skulls');
    expect(await waiting()).toContain('From 17 skulls');
  });

  test('from Options that follow an Undo', async () => {
    await open(addressOf('nim', { skulls: 9, first: 'human' }));
    answer('1');
    click('Undo');
    click('Options');
    answer('17');
    click('Human');
    click('Cunning');
    await open('#/');
    await follow('Start your set-up: From 17 skulls · Human first · Cunning');
    answer('1');
    await open('#/');
    expect(screen.queryByText(/^Start your set-up/)).toBeNull();
  });

  test('from the tab of an earlier release', async () => {
    const link = addressOf('nim', { skulls: 17 }).slice(1);
    sessionStorage.setItem('last-move/setup/nim', JSON.stringify({ link, chosenAt: 1 }));
    await open('#/');
    expect(screen.getByText(/^Start your set-up/).textContent).toContain('17 skulls');
  });

  test('but gives way to the game, once a move is made', async () => {
    await open(addressOf('days', { start: { day: 5, month: 2 } }));
    // Time passes within a move too.
    let now = Date.now();
    const clock = vi.spyOn(Date, 'now').mockImplementation(() => ++now);
    answer('21');
    clock.mockRestore();
    await pause();
    await open('#/days');
    expect(textOf('.position')).toBe('21 February');
  });
});

test('a class game that is undone to its start is still on Home', async () => {
  await open(addressOf('nim', { skulls: 9, first: 'human', without: ['map'] }));
  answer('1');
  click('Undo');
  await open('#/');
  await follow(/^Continue Nim/);
  expect([textOf('.position'), textOf('hgroup p')]).toEqual(['9 skulls', 'Simple · No map']);
});

test('switching the opponent keeps the names, typed or not', async () => {
  await open(addressOf('days', { names: ['Ann', 'Bo'] }));
  click('New game');
  fill("Player 2's name", 'Cy');
  choose('Opponent', 'Computer');
  expect(field('Your name').value).toBe('Ann');
  choose('Opponent', 'Human');
  expect([field("Player 1's name").value, field("Player 2's name").value]).toEqual(['Ann', 'Cy']);
});

test('other rows are not called Marienbad, and choosing Marienbad brings its rows', async () => {
  await open(addressOf('nim', { skulls: [2, 4, 6], toss: 'any' }));
  click('New game');
  expect(field('Custom').checked).toBe(true);
  choose('Rules', 'Marienbad');
  expect(field('Skulls').value).toBe('1,3,5,7');
  fill('Skulls', '2,3');
  choose('Rules', 'Marienbad');
  expect(field('Skulls').value).toBe('1,3,5,7');
});

test.each(['5 June', '31 March', '31 nov'])(
  'Leap to March can start, after a start of %s',
  async (start) => {
    await open(addressOf('days', {}));
    click('New game');
    fill('Start date', start);
    choose('Rules', 'Leap to March');
    fireEvent.submit(find('dialog form'));
    await pause();
    expect([find('dialog[open]'), textOf('.stakes')]).toEqual([null, '31 March wins']);
  },
);

test('marks in Work it out outlast their tab, and Clear can be undone', async () => {
  const marks = () => document.querySelectorAll('.study [data-mark]').length;
  await open('#/backwards');
  click('Not safe');
  click('Safe');
  sessionStorage.clear();
  await open('#/backwards');
  expect(marks()).toBe(2);
  click('Clear');
  expect(marks()).toBe(0);
  click('Undo');
  expect(marks()).toBe(2);
});

test('Work it out reopens the grid that was last marked, in either game', async () => {
  const rules = () => textOf('.study strong');
  await open(addressOf('nim', { toss: [1, 3, 4] }).replace('#', '#/backwards/'));
  click('Show');
  const marked = rules();
  expect(marked).toContain('one, three or four');
  await open(addressOf('nim', { last: 'wins' }).replace('#', '#/backwards/'));
  await open('#/backwards');
  expect(rules()).toBe(marked);
  await open('#/backwards/days');
  click('Show');
  await open('#/backwards/nim');
  expect([rules(), document.querySelectorAll('.study [data-mark]').length]).toEqual([marked, 1]);
});
