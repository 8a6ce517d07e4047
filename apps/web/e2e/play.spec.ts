import { expect, type Page } from '@playwright/test';
import { button, commentary, date, link, pick, position, test, thinkFirst } from './app.ts';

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

test('Days by pointer, from the set-up to a retry of the turning point', async ({ page }) => {
  await page.goto('/');
  await page.getByRole('link', { name: 'Play Days of the Year' }).click();
  await button(page, 'New game').click();
  await page.getByLabel('Start date').fill('31 nov');
  await button(page, 'Start').click();
  await expect(page.getByRole('alert')).toHaveText('November has 30 days.');
  await page.getByLabel('Start date').fill('5 feb');
  await page.getByRole('group', { name: 'Opponent' }).getByLabel('Computer').check();
  await page.getByLabel('No Chance').check();
  await page.getByLabel('Your name').fill('<img src=x onerror=alert(1)>');
  await button(page, 'Start').click();

  await expect(commentary(page)).toContainText("<img src=x onerror=alert(1)>'s turn");
  await thinkFirst(page);
  await date(page, '6 March').click();
  await expect(commentary(page)).toContainText('not both');
  await date(page, '5 December').click();
  await expect(commentary(page)).toContainText('The computer won!');

  await button(page, 'Review').click();
  await expect(page.getByText('The turning point was move 1.')).toBeVisible();
  await expect(page.getByText('21 February.')).toHaveCount(0);
  await button(page, 'Next move').click();
  await expect(date(page, '5 December')).toHaveAccessibleName(/current/);
  await thinkFirst(page);
  await button(page, 'Retry from there').click();
  await thinkFirst(page);
  for (const step of [1, 2, 3]) {
    await button(page, 'Hint').click();
    await expect(commentary(page)).toContainText(`Hint ${step} of 3`);
  }
  await expect(commentary(page)).toContainText('Move to 21 February');
  await expect(page.getByRole('gridcell', { name: /lost/ })).toHaveCount(0);
  await button(page, 'Map').click();
  await expect(page.getByRole('gridcell', { name: /lost/ })).toHaveCount(12);
});

for (const [width, toFebruary, toDecember, toTheEnd] of [
  [1280, ['ArrowDown'], ['PageDown'], ['End']],
  [320, ['PageDown', 'Home', 'ArrowRight'], ['PageDown', 'End'], ['ArrowDown', 'ArrowDown', 'End']],
] as const) {
  test(`Days by keyboard at ${width} px, with the board as one tab stop`, async ({ page }) => {
    await page.setViewportSize({ width, height: 568 });
    await page.goto('/#/days');
    await tabTo(page, date(page, '1 January'));
    await press(page, 'ArrowRight', 'ArrowRight', 'Enter');
    await expect(commentary(page)).toContainText('Player 1 moved to 3 January');
    await press(page, ...toFebruary, 'Space');
    await expect(date(page, '3 February')).toBeFocused();
    await press(page, 'ArrowLeft', 'Tab');
    await expect(commentary(page)).toBeFocused();
    await press(page, 'Shift+Tab', ...toDecember, 'Enter');
    await expect(commentary(page)).toContainText('Player 1 moved to 3 December');
    await press(page, ...toTheEnd, 'Enter');
    await expect(commentary(page)).toContainText('Player 2 won!');
    await expect(button(page, 'Play again')).toBeFocused();
  });
}

test('Nim by pointer: options, a loss, a rematch and an undo', async ({ page }) => {
  await page.goto('/#/nim');
  await expect(position(page)).toHaveText('3 skulls');
  await button(page, 'Options').click();
  await page.getByLabel('Number of skulls').fill('8');
  await page.keyboard.press('Enter');
  await button(page, 'Human').click();
  await thinkFirst(page);
  await button(page, 'No Chance').click();
  await thinkFirst(page);
  await expect(position(page)).toHaveText('8 skulls');

  await button(page, 'Toss 1').click();
  await expect(position(page)).toHaveText('5 skulls');
  await expect(button(page, 'Options')).toBeDisabled();
  await button(page, 'Toss 2').click();
  await expect(commentary(page)).toContainText('You lose!');
  await expect(page.getByRole('img', { name: /gloating/ })).toBeVisible();
  await button(page, 'Map').click();
  await button(page, 'Yes').click();
  await expect(button(page, 'Map')).toHaveAttribute('aria-pressed', 'false');

  await expect(page.getByText('Human - 0, Computer - 1')).toBeVisible();
  await thinkFirst(page);
  await button(page, 'Toss 1').click();
  await expect(position(page)).toHaveText('5 skulls');
  await button(page, 'Undo').click();
  await expect(position(page)).toHaveText('8 skulls');
});

test('Nim by keyboard: a taunt, a win and a rematch, never losing the focus', async ({ page }) => {
  await page.goto('/#/nim');
  await expect(position(page)).toHaveText('3 skulls');
  await tabTo(page, page.getByLabel('Or type'));
  await press(page, '7', 'Enter');
  await expect(commentary(page)).toContainText(/between 1 and 3/i);
  await press(page, '2', 'Enter');
  await expect(commentary(page)).toContainText('Congratulations');
  await expect(page.getByRole('img', { name: /sulking/ })).toBeVisible();
  await expect(button(page, 'Yes')).toBeFocused();
  await press(page, 'Enter');
  await expect(button(page, 'Toss 1')).toBeFocused();
});

for (const [reducedMotion, animation] of [
  ['no-preference', 'across'],
  ['reduce', 'none'],
] as const) {
  test(`with motion at ${reducedMotion}, a skull's flight is ${animation}`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion });
    await page.goto(link('nim', 't2'));
    await expect(page.locator('.tossed').first()).toHaveCSS('animation-name', animation);
  });
}

test('on a phone the whole year is in sight, and every move is a target of 24 px', async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto('/#/days');
  await expect(page.locator('.year-frame')).toBeInViewport({ ratio: 1 });
  const sides = await page
    .getByRole('button', { name: /reachable/ })
    .evaluateAll((keys) =>
      keys
        .map((key) => key.getBoundingClientRect())
        .flatMap(({ width, height }) => [width, height]),
    );
  expect(sides).toHaveLength(2 * (30 + 11));
  expect(Math.min(...sides)).toBeGreaterThanOrEqual(24);
  await pick(page, '31 January');
  await pick(page, '31 December');
  await expect(button(page, 'Play again')).toBeFocused();
});

test('on a tablet a tap on the map moves, and on a phone it only finds the key', async ({
  page,
}) => {
  async function tapFirstOfJune() {
    const { width = 0, height = 0 } = (await page.locator('.tracks').boundingBox()) ?? {};
    await page.locator('.tracks').click({ position: { x: width / 62, y: (height * 5.5) / 12 } });
  }
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto('/#/days');
  await tapFirstOfJune();
  await expect(date(page, '1 June')).toBeFocused();
  await expect(position(page)).toHaveText('1 January');
  await page.setViewportSize({ width: 768, height: 1024 });
  await tapFirstOfJune();
  await expect(position(page)).toHaveText('1 June');
});

test('the second tap of a double tap lands on nothing new', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 750 });
  async function doubleTap(name: string) {
    await thinkFirst(page);
    await button(page, name).dblclick({ delay: 40 });
  }
  await page.goto(link('nim', 't2'));
  await doubleTap('Options');
  await doubleTap('Next');
  await doubleTap('Computer');
  await expect(page.getByText('Difficulty level')).toBeVisible();
  await doubleTap('Simple');
  await expect(position(page)).toHaveText('3 skulls');
  await doubleTap('Toss 2');
  await expect(button(page, 'Yes')).toBeVisible();

  await page.goto('/#/days');
  await button(page, 'New game').click();
  await doubleTap('Start');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(commentary(page)).toHaveText("Player 1's turn, at 1 January.");
});

test('Back closes a dialog, and no page is in the history twice', async ({ page }) => {
  await page.goto('/');
  await page.getByRole('link', { name: 'Days', exact: true }).click();
  await pick(page, '20 January');
  await page.getByRole('link', { name: 'Days', exact: true }).click();
  await button(page, 'Share').click();
  await page.goBack();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(commentary(page)).toContainText('Player 1 moved to 20 January');
  await expect(button(page, 'Share')).toBeFocused();
  await button(page, 'Rules').click();
  await press(page, 'Escape');
  await expect.poll(() => page.evaluate(() => history.state.dialog)).toBeUndefined();
  await page.goBack();
  await expect(page.getByRole('link', { name: 'Play Nim' })).toBeVisible();
});

test('a preset, and rows played by pointer and by keyboard', async ({ page }) => {
  await page.goto(link('nim', 't2'));
  await button(page, 'New game').click();
  await page.getByLabel('Three rows').check();
  await page.getByLabel('No Chance').check();
  await button(page, 'Start').click();
  await expect(
    page.getByText('Toss any number of skulls from one row: the last skull wins.'),
  ).toBeVisible();
  await thinkFirst(page);
  await button(page, 'Toss 2 from row 1, leaving 1').click();
  await expect(position(page)).toHaveText('1, 4, 5 skulls');

  await page.goto(link('nim', '', { skulls: [1, 3], toss: 'any', opponent: 'human' }));
  await tabTo(page, button(page, 'Toss 1 from row 1, leaving 0'));
  await press(page, 'ArrowDown', 'Enter');
  await expect(commentary(page)).toContainText('Player 1 wins');
  await expect(button(page, 'Yes')).toBeFocused();
});

test('the theme can go back to following the system', async ({ page }) => {
  await page.goto('/');
  for (const theme of ['system', 'dark', 'light']) await button(page, `Theme: ${theme}`).click();
  await page.reload();
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(25, 20, 22)');
});
