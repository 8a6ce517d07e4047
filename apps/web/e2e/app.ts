import { expect, test as base, type Page } from '@playwright/test';
import { startCommand } from '@last-move/testing';

/** Every test visits the built app as `last-move web` serves it, and fails on any page error. */
export const test = base.extend<object, { address: string }>({
  address: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from here
    async ({}, provide) => {
      const { child, printed } = startCommand('last-move', ['web', '--port', '0', '--no-open']);
      await expect.poll(() => printed.stdout).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/\n$/);
      await provide(printed.stdout.trim());
      child.kill();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ address }, provide) => provide(address),
  async context({ context }, provide) {
    const faults: string[] = [];
    context.on('weberror', (error) => faults.push(error.error().message));
    context.on('console', (message) => {
      if (message.text().includes('Content Security Policy')) faults.push(message.text());
    });
    // The browser is set to find no other host. A route would slow every request, and stop caching.
    context.on('request', (request) => {
      if (!['127.0.0.1', 'classroom.test', ''].includes(new URL(request.url()).hostname))
        faults.push(`A request was meant for another host: ${request.url()}`);
    });
    await provide(context);
    expect(faults).toEqual([]);
  },
});

export function link(game: string, moves = '', setup = {}) {
  return `#1.${game}.1.0.${moves}.${Buffer.from(JSON.stringify(setup)).toString('base64url')}`;
}

export const CHART = 'Chart: the live statechart';

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
export const anchor = (page: Page, name: string) => page.getByRole('link', { name, exact: true });
export const commentary = (page: Page) => page.locator('.commentary');
export const position = (page: Page) => page.locator('.position');
export const typedField = (page: Page) => page.locator('.typed-answer input');
export const ending = (page: Page) => page.locator('.ending h2');

/** Waits until the layout is final. Call it before measuring anything. */
export const settle = (page: Page) =>
  page.evaluate(async () => {
    // A new message is scrolled to in the next frame, and the signs of more follow that.
    await new Promise(requestAnimationFrame);
    await document.fonts.ready;
    await new Promise(requestAnimationFrame);
  });

/** Long enough that the next tap is not taken for the second of a double tap. */
export const thinkFirst = (page: Page) => page.waitForTimeout(500);

/** Presses a tool, whether it is in view or under More. */
export async function pressTool(page: Page, name: string) {
  await button(page, 'More').waitFor();
  if (!(await button(page, name).isVisible())) await button(page, 'More').press('Enter');
  await button(page, name).press('Enter');
}

/** Opens a new game of Nim, as a player who has never finished one, and skips its story. */
export async function openNim(page: Page, address = '/#/nim') {
  await page.goto(address);
  await button(page, 'Skip the story').press('Enter');
}

export async function answer(page: Page, text: string) {
  await button(page, 'More').waitFor();
  if (!(await typedField(page).isVisible())) await pressTool(page, 'Type a move');
  await typedField(page).fill(text);
  await page.keyboard.press('Enter');
}

/** The key of a date that can be moved to. */
export const date = (page: Page, name: string) =>
  page.locator('.year').getByRole('button', { name: new RegExp(`(^|, )${name}`) });

export async function pick(page: Page, name: string) {
  await date(page, name).click();
  await expect(position(page)).toHaveText(name);
}

export const skull = (page: Page, place: number, row = 1) =>
  page.getByRole('group', { name: `Row ${row}:` }).getByLabel(`Skull ${place}`, { exact: true });

export const tossButton = (page: Page) => page.locator('.toss button');

export async function toss(page: Page, count: number, row = 1) {
  await expect(page.locator('.skull-table')).toHaveAttribute('data-can-move', 'true');
  for (let place = 1; place <= count; place++) await skull(page, place, row).click();
  await tossButton(page).click();
}
