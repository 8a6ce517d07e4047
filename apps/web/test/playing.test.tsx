// @vitest-environment happy-dom
import { fireEvent, screen } from '@testing-library/react';
import { beforeEach, describe, expect, test } from 'vitest';
import { layOut } from '../src/games/nim/layout.ts';
import {
  addressOf,
  answer,
  click,
  find,
  lift,
  open,
  pause,
  startAfresh,
  textOf,
  toss,
  visit,
} from './app.tsx';

beforeEach(startAfresh);

const inView = () => textOf('.talk p:not(.unseen)');
const lifted = () =>
  [...document.querySelectorAll('.skull-place[aria-pressed=true]')].map(
    (skull) => `${skull.parentElement?.dataset.number ?? 1}:${skull.getAttribute('value')}`,
  );

describe('the story', () => {
  test('opens at its first line, and goes on a paragraph at a time', async () => {
    await visit(addressOf('nim', {}));
    expect(inView()).toMatch(/^You, Mr. Smart, took one wrong turning/);
    click('Go on');
    expect(inView()).toMatch(/We are not savages/);
    click('Go on');
    await pause();
    expect(textOf('.position')).toBe('5 skulls');
    click('Go on');
    await pause();
    expect(inView()).toMatch(/he tosses two skulls/);
    expect(screen.queryByText('Go on')).toBeNull();
  });

  test('goes on from the same paragraph after a visit to Options', async () => {
    await visit(addressOf('nim', {}));
    for (const name of ['Go on', 'Options', 'Cancel']) click(name);
    await pause();
    expect([inView(), textOf('.position')]).toEqual([
      expect.stringMatching(/We are not savages/),
      '5 skulls',
    ]);
  });

  test.each([
    ['a tap on a skull', () => lift([1])],
    ['a key', () => fireEvent.keyDown(document.body, { key: 'Enter' })],
  ])('is skipped by %s, which does nothing else', async (_, press) => {
    await visit(addressOf('nim', { first: 'human' }));
    fireEvent.keyDown(document.body, { key: 'Tab' });
    expect(inView()).toMatch(/wrong turning/);
    press();
    expect([screen.queryByText('Go on'), lifted(), textOf('.position')]).toEqual([
      null,
      [],
      '5 skulls',
    ]);
  });

  test('is under Rules, and is not told again, once a game has been finished', async () => {
    await open(addressOf('nim', {}));
    answer('2');
    await visit(addressOf('nim', { skulls: 9 }));
    expect(inView()).toMatch(/he tosses/);
    click('Rules');
    expect(textOf('dialog[open]')).toMatch(/wrong turning/);
  });

  test('can be skipped, and found again with all else that was said', async () => {
    await visit(addressOf('nim', {}));
    click('Skip the story');
    await pause();
    expect(inView()).toMatch(/he tosses two skulls/);
    answer('7');
    click('Hint');
    click('Messages');
    expect(textOf('dialog[open]')).toMatch(/wrong turning.*tosses two.*between 1 and 3.*Hint 1/is);
  });
});

describe('the skulls', () => {
  test('say how to toss, and a second tap puts one down', async () => {
    await open(addressOf('nim', { skulls: 11, first: 'human' }));
    expect(textOf('.toss')).toBe('Click 1 to 3 skulls');
    lift([2, 7, 9, 7]);
    expect(lifted()).toEqual(['1:2', '1:9']);
    expect(textOf('.toss')).toBe('Toss 2 and leave 9');
  });

  test('a fourth stays on the table, and the chieftain says why', async () => {
    await open(addressOf('nim', { skulls: 11, first: 'human' }));
    lift([1, 2, 3, 4]);
    expect(lifted()).toEqual(['1:1', '1:2', '1:3']);
    expect(inView()).toMatch(/between 1 and 3/i);
  });

  test('a tap in another row starts a new handful', async () => {
    await open(addressOf('nim', { skulls: [3, 4, 5], toss: 'any', first: 'human' }));
    lift([1, 2], 1);
    lift([4], 3);
    expect(lifted()).toEqual(['3:4']);
    expect(textOf('.toss')).toBe('Toss 1 from row 3');
  });

  test('have the only button that is called Toss', async () => {
    await open(addressOf('nim', { skulls: 11, first: 'human' }));
    lift([1]);
    expect(screen.getAllByRole('button', { name: /^Toss/ })).toEqual([find('.toss button')]);
  });

  test('answer "From which row?" with a tap, and Escape cancels it', async () => {
    await open(addressOf('nim', { skulls: [3, 4, 5], opponent: 'human' }));
    answer('2');
    fireEvent.keyDown(find('.typed-answer input'), { key: 'Escape' });
    expect(textOf('.typed-answer label')).toMatch(/^How many/);
    answer('2');
    lift([1], 3);
    answer('1');
    fireEvent.click(find('[aria-label^="Row 2:"]'));
    expect([textOf('.position'), lifted()]).toEqual(['3, 3, 3 skulls', []]);
  });

  test('are put down after each mistake in a puzzle', async () => {
    await open('#/puzzle/piles-1');
    for (const count of [2, 3]) {
      toss(count);
      expect([inView(), lifted()]).toEqual([expect.stringContaining('A mistake'), []]);
    }
  });

  test('those that were lifted fly, and none flies on an undo', async () => {
    await open(addressOf('nim', { skulls: 11, opponent: 'human' }));
    toss(3);
    toss(2);
    expect([document.querySelectorAll('.flying').length, lifted()]).toEqual([2, []]);
    click('Undo');
    expect(find('.flying')).toBeNull();
  });

  test.each([[[50]], [[13, 13, 13, 10, 1]], [[46, 1, 1, 1, 1]]])(
    'rows of %j fit a small phone as targets of 24 px',
    (rows) => {
      const { across, size } = layOut(rows, { width: 282, height: 225 });
      expect(size).toBeGreaterThanOrEqual(24);
      expect(across * size).toBeLessThanOrEqual(282);
      expect(
        rows.reduce((sum, row) => sum + Math.ceil(row / across), 0) * size,
      ).toBeLessThanOrEqual(225);
    },
  );
});

test('in Days only the legal moves are buttons', async () => {
  await open(addressOf('days', { start: { day: 30, month: 1 }, target: { day: 31, month: 5 } }));
  expect(
    [...document.querySelectorAll('.year button')].map((key) => key.getAttribute('aria-label')),
  ).toEqual(['31 January', 'Mar, 30 March', 'Apr, 30 April', 'May, 30 May']);
});

test.each([
  ['wins', 1],
  ['loses', 0],
])('when the last date %s, the board says so and draws %i stars', async (last, stars) => {
  await open(addressOf('days', { last }));
  expect(textOf('.stakes')).toBe(`31 December ${last}`);
  expect(document.querySelectorAll('.year .star')).toHaveLength(stars);
});

test.each([
  ['days', {}, ['Safe to leave']],
  ['nim', { skulls: 11, first: 'human' }, ['Safe to leave']],
  ['nim', { skulls: [1, 3], toss: 'any', first: 'human' }, ['Toss these', 'Odd ones']],
])('the map of %s %j has a key', async (game, setup, key) => {
  await open(addressOf(game, setup));
  click('Map');
  expect([...document.querySelectorAll('.map-key')].map((each) => each.textContent.trim())).toEqual(
    key,
  );
});

test("a worksheet's title names its game and its rules", async () => {
  await open(addressOf('nim', { skulls: 20, toss: [1, 4] }).replace('#', '#/worksheet/'));
  for (const title of [textOf('.sheet h2'), document.title])
    expect(title).toMatch(/Nim.*20 skulls.*one or four skulls: the last skull loses/);
});

test('a move typed during the pause is kept, and the player is told', async () => {
  await open(addressOf('nim', { skulls: 12, first: 'human', level: 'no-chance' }));
  answer('1');
  answer('2');
  expect(screen.getByRole('alert').textContent).toMatch(/had yet to move, so that was not played/);
  await pause();
  expect(textOf('.position')).toBe('9 skulls');
  fireEvent.submit(find('.typed-answer'));
  expect([textOf('.position'), screen.queryByRole('alert')]).toEqual(['7 skulls', null]);
});

describe('the ending', () => {
  const shown = () => [
    textOf('.ending h2'),
    textOf('.large-score'),
    document.activeElement?.textContent,
  ];

  test('of a loss offers another game, and to show where it went wrong', async () => {
    await open(addressOf('nim', {}));
    toss(1);
    await pause();
    expect(shown()).toEqual(['You lose!', ' You0 The chieftain1', 'Yes']);
    expect(
      screen.getByRole('link', { name: 'See where it went wrong' }).getAttribute('href'),
    ).toMatch(/^#\/review\//);
  });

  test.each([
    ['days', { start: { day: 30, month: 12 }, last: 'loses' }, '31', /names 31 December loses/],
    ['nim', {}, '2', /left with the last skull loses/],
  ])('of %s says why the loser lost, when the last move loses', async (game, setup, move, why) => {
    await open(addressOf(game, setup));
    answer(move);
    expect(textOf('.ending p')).toMatch(why);
  });

  test('of two players names the winner', async () => {
    await open(addressOf('days', { names: ['Zoë', 'Bo'] }));
    answer('31');
    answer('dec');
    expect(shown()).toEqual(['Bo wins!', ' Bo1 Zoë0', 'Play again']);
  });
});

test('a translated page goes on showing the game', async () => {
  /** As a browser's translator does, this puts an element in place of every text node. */
  function translate() {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts: Node[] = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      const font = Object.assign(document.createElement('font'), { textContent: text.textContent });
      text.parentNode?.replaceChild(font, text);
    }
  }
  async function screensOf(address: string, answers: string[], beforeEach: () => void) {
    localStorage.clear();
    await open(address);
    return answers.map((text) => {
      beforeEach();
      answer(text);
      return document.body.textContent;
    });
  }

  for (const [address, answers] of [
    [addressOf('days', {}), ['5', 'x', 'march', '31', 'dec']],
    [addressOf('nim', { opponent: 'human' }), ['1', '9', '1', '2']],
  ] as [string, string[]][]) {
    const plain = await screensOf(address, answers, () => {});
    expect(plain[0]).toContain("Player 2's turn");
    expect(await screensOf(address, answers, translate)).toEqual(plain);
  }
});

describe('a loss', () => {
  async function loseFrom(skulls: number) {
    await open(addressOf('nim', { skulls, first: 'human', level: 'no-chance' }));
    toss(1);
    await pause();
  }

  test('says what the chieftain tossed', async () => {
    await loseFrom(4);
    expect(textOf('.ending p')).toMatch(/^The chieftain tossed 2, leaving 1\. One skull is left/);
  });

  test.each([
    [4, true],
    [5, false],
  ])('from %i skulls, offers to show where it went wrong: %s', async (skulls, isOffered) => {
    await loseFrom(skulls);
    expect(textOf('.ending h2')).toBe('You lose!');
    expect(screen.queryByText('See where it went wrong') !== null).toBe(isOffered);
  });
});
