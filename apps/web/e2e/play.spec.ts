import { expect, type Page } from '@playwright/test';
import {
  CHART,
  anchor,
  answer,
  button,
  commentary,
  date,
  ending,
  link,
  openNim,
  pick,
  position,
  pressTool,
  settle,
  skull,
  test,
  thinkFirst,
  toss,
  tossButton,
  typedField,
} from './app.ts';

async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

async function tabTo(page: Page, target: ReturnType<Page['locator']>) {
  for (let tabs = 0; tabs < 25; tabs++) {
    if (await target.evaluate((element) => element === document.activeElement)) break;
    await press(page, 'Tab');
  }
  await expect(target).toBeFocused();
}

/** The middle of a date on the year's map. */
async function spotOf(page: Page, day: number, month: number): Promise<[number, number]> {
  await page.locator('.year-map').waitFor();
  await settle(page);
  const {
    x = 0,
    y = 0,
    width = 0,
    height = 0,
  } = (await page.locator('.year-map').boundingBox()) ?? {};
  return [x + (width * (day - 0.5)) / 31, y + (height * (month - 0.5)) / 12];
}

test('Days by pointer, from the set-up to a retry of the turning point', async ({ page }) => {
  await page.goto('/#/days');
  await button(page, 'More').click();
  await button(page, 'New game').click();
  await page.getByLabel('Start date').fill('31 nov');
  await button(page, 'Start').click();
  await expect(page.getByRole('alert')).toHaveText('November has 30 days.');
  await page.getByLabel('Start date').fill('5 feb');
  await page.getByRole('group', { name: 'Opponent' }).getByLabel('Computer').check();
  await page.getByLabel('No Chance').check();
  await page.getByLabel('Your name').fill('<img src=x onerror=alert(1)>');
  await button(page, 'Start').click();

  await expect(page.locator('.turn')).toHaveText("<img src=x onerror=alert(1)>'s turn");
  await thinkFirst(page);
  await page.mouse.move(...(await spotOf(page, 6, 3)));
  await expect(page.locator('.date-pointer')).toHaveText(/^6 March.*not both/);
  await page.mouse.click(...(await spotOf(page, 6, 3)));
  await expect(commentary(page)).toContainText('not both');
  await page.mouse.click(...(await spotOf(page, 5, 12)));
  await expect(ending(page)).toHaveText('You lose!');

  await anchor(page, 'See where it went wrong').click();
  await expect(page.getByText('The turning point was move 1.')).toBeVisible();
  await expect(page.getByText('21 February.')).toHaveCount(0);
  await thinkFirst(page);
  await button(page, 'Retry from there').click();
  for (const step of [1, 2, 3]) {
    await pressTool(page, 'Hint');
    await expect(commentary(page)).toContainText(`Hint ${step} of 3`);
  }
  await expect(commentary(page)).toContainText('Move to 21 February');
  await expect(page.locator('.year-map .safe-date')).toHaveCount(0);
  await pressTool(page, 'Map');
  await expect(page.locator('.year-map .safe-date')).toHaveCount(12);
  await expect(date(page, '21 February')).toHaveAccessibleName('21 February, safe');
});

for (const width of [1280, 320]) {
  test(`Days by keyboard at ${width} px, with the board as one tab stop`, async ({ page }) => {
    await page.setViewportSize({ width, height: 640 });
    await page.goto('/#/days');
    await tabTo(page, date(page, '2 January'));
    await press(page, 'ArrowRight', 'Enter');
    await expect(date(page, '4 January')).toBeFocused();
    await expect(date(page, '4 January')).toHaveCSS('outline-style', 'solid');
    await press(page, 'ArrowRight', 'Tab', 'Shift+Tab');
    await expect(date(page, '4 January')).toBeFocused();
    await press(page, 'PageDown', 'End', 'Space');
    await expect(position(page)).toHaveText('3 December');
    await press(page, 'PageDown', 'End', 'Enter');
    await expect(ending(page)).toHaveText('Player 1 wins!');
    await expect(button(page, 'Play again')).toBeFocused();
  });
}

test('Nim by pointer: options, a loss, a rematch and an undo', async ({ page }) => {
  await openNim(page);
  await expect(position(page)).toHaveText('3 skulls');
  await pressTool(page, 'Options');
  await expect(typedField(page)).toBeFocused();
  await answer(page, '8');
  await button(page, 'Human').click();
  await thinkFirst(page);
  await button(page, 'No Chance').click();
  await expect(position(page)).toHaveText('8 skulls');

  await toss(page, 1);
  await expect(position(page)).toHaveText('5 skulls');
  await pressTool(page, 'Map');
  await toss(page, 2);
  await expect(ending(page)).toHaveText('You lose!');
  await expect(page.locator('.ending').getByRole('img', { name: /gloating/ })).toBeVisible();
  await button(page, 'Yes').click();
  await expect(page.locator('.score')).toHaveText('Human - 0, Computer - 1');
  await expect(page.locator('[data-mark]')).toHaveCount(0);

  await toss(page, 1);
  await expect(position(page)).toHaveText('5 skulls');
  await button(page, 'Undo').click();
  await expect(position(page)).toHaveText('8 skulls');
});

test('Nim by typing: a taunt, a win and a rematch, never losing the focus', async ({ page }) => {
  await openNim(page);
  await expect(position(page)).toHaveText('3 skulls');
  await tabTo(page, typedField(page));
  await press(page, '7', 'Enter');
  await expect(commentary(page)).toContainText(/between 1 and 3/i);
  await press(page, '2', 'Enter');
  await expect(page.locator('.ending').getByRole('img', { name: /sulking/ })).toBeVisible();
  await expect(anchor(page, 'Next: Second helping')).toBeFocused();
  await press(page, 'Tab', 'Enter');
  await expect(typedField(page)).toBeFocused();
});

test('rows by keyboard: the arrows cross rows of unequal length, and a toss keeps the focus', async ({
  page,
}) => {
  await openNim(page, link('nim', '', { skulls: [5, 1, 3], toss: 'any', opponent: 'human' }));
  await tabTo(page, skull(page, 5));
  await press(page, 'ArrowDown');
  await expect(skull(page, 1, 2)).toBeFocused();
  await press(page, 'ArrowDown', 'End', 'Space', 'ArrowLeft', 'Space', 'Tab', 'Enter');
  await expect(position(page)).toHaveText('5, 1, 1 skulls');
  await expect(tossButton(page)).toBeFocused();
  await press(page, 'Shift+Tab');
  await expect(skull(page, 5)).toBeFocused();
});

test('on a small phone, a keyboard keeps its place after a rematch', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto(link('days', 'd31m12'));
  await button(page, 'Play again').press('Enter');
  await expect(date(page, '2 January')).toBeFocused();
});

for (const [reducedMotion, isAnimated] of [
  ['no-preference', true],
  ['reduce', false],
] as const) {
  test(`with motion at ${reducedMotion}, the boards are ${isAnimated ? 'animated' : 'still'}`, async ({
    page,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await openNim(page, link('nim', '', { opponent: 'human' }));
    await toss(page, 1);
    await expect(page.locator('.flying')).toHaveCSS(
      'animation-name',
      isAnimated ? 'fly-across' : 'none',
    );
    await page.goto('/#/days');
    await pick(page, '20 January');
    await expect(page.locator('.falling')).toHaveCSS(
      'animation-name',
      isAnimated ? 'fall' : 'none',
    );
    await expect(page.locator('.marker')).toHaveCSS(
      'transition-duration',
      isAnimated ? '0.3s' : '0s',
    );
  });
}

test.describe('by touch', () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 640 } });

  test('the whole year is in sight, every move is a large key, and neither the map nor a tap that closes More moves', async ({
    page,
  }) => {
    await page.goto('/#/days');
    await expect(page.locator('.year-card')).toBeInViewport({ ratio: 1 });
    await settle(page);
    const sides = await page
      .locator('.year button')
      .evaluateAll((keys) =>
        keys
          .map((key) => key.getBoundingClientRect())
          .flatMap(({ width, height }) => [width, height]),
      );
    expect(sides).toHaveLength(2 * (30 + 11));
    expect(Math.min(...sides)).toBeGreaterThanOrEqual(38);
    // Gold would promise that the map's dates can be tapped.
    await expect(page.locator('.arms')).toHaveCSS('stroke', 'rgb(36, 25, 26)');
    await page.touchscreen.tap(...(await spotOf(page, 1, 6)));
    await button(page, 'More').tap();
    await date(page, '2 January').tap({ force: true });
    await expect(button(page, 'Rules')).toBeHidden();
    await expect(position(page)).toHaveText('1 January');
    await date(page, '31 January').tap();
    await expect(position(page)).toHaveText('31 January');
  });
});

test('a double click does one thing, whether its control stays or is replaced', async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 750 });
  async function doubleClick(target: ReturnType<Page['locator']>) {
    await thinkFirst(page);
    await target.dblclick({ delay: 40 });
  }
  await page.goto(link('days', 'd2d3'));
  await doubleClick(date(page, '4 January'));
  await expect(position(page)).toHaveText('4 January');
  await doubleClick(button(page, 'Undo'));
  await expect(position(page)).toHaveText('3 January');
  await doubleClick(button(page, 'Hint'));
  await expect(commentary(page)).toContainText('Hint 1');

  await page.goto(link('nim', 't2'));
  await doubleClick(skull(page, 1));
  await expect(tossButton(page)).toHaveText('Toss 1 and leave 2');
  await pressTool(page, 'Options');
  await doubleClick(button(page, 'Next'));
  await doubleClick(button(page, 'Computer'));
  await expect(page.getByText('Difficulty level')).toBeVisible();

  await page.goto('/#/class');
  await doubleClick(page.getByText('Hints', { exact: true }));
  await expect(page.getByLabel('Hints', { exact: true })).not.toBeChecked();

  await page.goto('/#/scores');
  const downloads: unknown[] = [];
  page.on('download', (download) => downloads.push(download));
  await doubleClick(button(page, 'Download a backup'));
  await thinkFirst(page);
  expect(downloads).toHaveLength(1);
});

test('quick taps on neighbouring skulls all count', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await openNim(page, link('nim', '', { skulls: 50, first: 'human' }));
  await toss(page, 3);
  await expect(commentary(page)).toContainText('toss three skulls');
});

test('quick presses that step through a review or a grid all count', async ({ page }) => {
  await page.goto(link('days', 'd5m2m12d31').replace('#', '#/review/'));
  await expect(position(page)).toHaveText('5 December');
  await button(page, 'Previous move').dblclick({ delay: 40 });
  await expect(position(page)).toHaveText('5 January');
  await button(page, 'Next move').dblclick({ delay: 40 });
  await expect(position(page)).toHaveText('5 December');

  await page.goto('/#/backwards/days');
  await button(page, 'Safe').press('Enter');
  await button(page, 'Not safe').dblclick({ delay: 40 });
  await expect(page.locator('[data-mark="not safe"]')).toHaveCount(2);
});

test('Back closes a dialog, and the focus returns to the menu', async ({ page }) => {
  await page.goto('/');
  await anchor(page, '2 players: Days of the Year').click();
  await pick(page, '20 January');
  await pressTool(page, 'Share');
  await page.goBack();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(commentary(page)).toContainText('Player 1 moved to 20 January');
  await expect(button(page, 'More')).toBeFocused();
  await pressTool(page, 'Rules');
  await press(page, 'Escape');
  await expect.poll(() => page.evaluate(() => history.state.dialog)).toBeUndefined();
  await page.goBack();
  await expect(anchor(page, 'Play Nim')).toBeVisible();
});

test('the chart has half the window or more, beside a game that can still be played', async ({
  page,
}) => {
  for (const [width, height] of [
    [1280, 800],
    [1366, 657],
  ]) {
    await page.setViewportSize({ width, height });
    await page.goto(link('days', '', { start: { day: 1, month: width === 1280 ? 1 : 2 } }));
    if (!(await page.locator('.pane').count())) await button(page, CHART).click();
    await settle(page);
    const pane = await page.locator('.pane').boundingBox();
    expect(pane?.width).toBeGreaterThanOrEqual(width / 2);
    expect(pane?.height).toBe(height);
    for (const part of [typedField(page), page.locator('.year')])
      await expect(part).toBeInViewport({ ratio: 1 });
  }
});

test('at 200% the turn, the score, the controls and the grids grow, and a message opens at its start', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const sizes = () =>
    page
      .locator('.turn, .small-score, .toss button, .stage-tools > .button')
      .evaluateAll((parts) => parts.map((part) => parseFloat(getComputedStyle(part).fontSize)));
  await page.goto(link('nim', '', { first: 'human' }));
  await tossButton(page).waitFor();
  const before = await sizes();
  await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
  for (const [index, size] of (await sizes()).entries())
    expect(size / before[index]).toBeGreaterThan(1.6);

  const scrolled = () => page.locator('.talk').evaluate((talk) => talk.scrollTop);
  await page.locator('.talk').evaluate((talk) => talk.scrollTo(0, 999));
  expect(await scrolled()).toBeGreaterThan(0);
  await button(page, 'Go on').click();
  await button(page, 'Go on').press('Enter');
  await expect.poll(scrolled).toBe(0);

  for (const game of ['days', 'nim']) {
    await page.goto(`/#/backwards/${game}`);
    await expect(page.locator('.stage-bar')).toContainText(new RegExp(`Work it out${game}`, 'i'));
    const sizeAt = (percent: string) =>
      page.locator('.study-grid').evaluate((grid, fontSize) => {
        document.documentElement.style.fontSize = fontSize;
        return parseFloat(getComputedStyle(grid).fontSize);
      }, percent);
    expect((await sizeAt('200%')) / (await sizeAt('100%'))).toBeGreaterThan(1.6);
  }
});

test('the theme can go back to following the system', async ({ page }) => {
  await page.goto('/');
  for (const theme of ['system', 'dark', 'light'])
    await button(page, `Theme: ${theme}`).press('Enter');
  await page.reload();
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(25, 20, 22)');
});
