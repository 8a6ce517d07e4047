import { expect, type Page } from '@playwright/test';
import { button, commentary, date, link, pick, skulls, test } from './app.ts';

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
  await date(page, '6 March').click();
  await expect(commentary(page)).toContainText('not both');
  await date(page, '5 December').click();
  await expect(commentary(page)).toContainText('The computer won!');

  await button(page, 'Review').click();
  await expect(page.getByText('The turning point was move 1.')).toBeVisible();
  await expect(page.getByText('21 February.')).toHaveCount(0);
  await button(page, 'Next move').click();
  await expect(date(page, '5 December')).toHaveAccessibleName(/current/);
  await button(page, 'Retry from there').click();
  for (const step of [1, 2, 3]) {
    await button(page, 'Hint').click();
    await expect(commentary(page)).toContainText(`Hint ${step} of 3`);
  }
  await expect(commentary(page)).toContainText('Move to 21 February');
  await expect(page.getByRole('gridcell', { name: /lost/ })).toHaveCount(0);
  await button(page, 'Map').click();
  await expect(page.getByRole('gridcell', { name: /lost/ })).toHaveCount(12);
});

for (const [width, laterDay, laterMonth] of [
  [1280, 'ArrowRight', 'ArrowDown'],
  [360, 'ArrowDown', 'ArrowRight'],
] as const) {
  test(`Days by keyboard at ${width} px, with the board as one tab stop`, async ({ page }) => {
    await page.setViewportSize({ width, height: 740 });
    await page.goto('/#/days');
    await tabTo(page, date(page, '1 January'));
    await expect(page.locator('[role=gridcell]:not([tabindex="-1"])')).toHaveCount(1);
    await press(page, laterDay, laterDay, 'Enter');
    await expect(commentary(page)).toContainText('Player 1 moved to 3 January');
    await press(page, laterMonth, 'Space');
    await expect(commentary(page)).toContainText('Player 2 moved to 3 February');
    await press(page, 'PageDown', 'Enter');
    await expect(commentary(page)).toContainText('Player 1 moved to 3 December');
    await press(page, 'End', 'Enter');
    await expect(commentary(page)).toContainText('Player 2 won!');
  });
}

test('Nim by pointer: options, a loss, a rematch and an undo', async ({ page }) => {
  await page.goto('/#/nim');
  await expect(skulls(page)).toHaveText('3 skulls');
  await button(page, 'Options').click();
  await page.getByLabel('Skulls', { exact: true }).fill('8');
  await button(page, 'Next').click();
  await button(page, 'Human').click();
  await button(page, 'No Chance').click();
  await expect(skulls(page)).toHaveText('8 skulls');

  await button(page, 'Toss 1').click();
  await expect(skulls(page)).toHaveText('5 skulls');
  await button(page, 'Options (locked)').click();
  await expect(commentary(page)).toContainText('Too late for options');
  await button(page, 'Toss 2').click();
  await expect(commentary(page)).toContainText('You lose!');
  await expect(page.getByRole('img', { name: /gloating/ })).toBeVisible();
  await button(page, 'Map').click();
  await button(page, 'Yes').click();
  await expect(button(page, 'Map')).toHaveAttribute('aria-pressed', 'false');

  await expect(page.getByText('Human - 0, Computer - 1')).toBeVisible();
  await button(page, 'Toss 1').click();
  await expect(skulls(page)).toHaveText('5 skulls');
  await button(page, 'Undo').click();
  await expect(skulls(page)).toHaveText('8 skulls');
});

test('Nim by keyboard: a taunt, a win and a rematch, never losing the focus', async ({ page }) => {
  await page.goto('/#/nim');
  await expect(skulls(page)).toHaveText('3 skulls');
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

test('on a phone every date is a 24 px target, and a tap moves', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto('/#/days');
  const sides = await page
    .getByRole('gridcell')
    .evaluateAll((cells) =>
      cells
        .map((cell) => cell.getBoundingClientRect())
        .flatMap(({ width, height }) => [width, height]),
    );
  expect(sides).toHaveLength(2 * 365);
  expect(Math.min(...sides)).toBeGreaterThanOrEqual(24);
  await pick(page, '31 January');
  await pick(page, '31 December');
  await expect(button(page, 'Play again')).toBeInViewport();
});

for (const [width, height] of [
  [320, 640],
  [900, 700],
]) {
  test(`at ${width} by ${height}, the table and the tosses are in sight together`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await page.goto(link('nim', 't2'));
    await expect(page.locator('.hall')).toBeInViewport({ ratio: 0.99 });
    await expect(button(page, 'Toss 3')).toBeInViewport({ ratio: 0.99 });
    expect(await page.locator('html').evaluate((html) => html.scrollWidth)).toBeLessThanOrEqual(
      width,
    );
  });
}
