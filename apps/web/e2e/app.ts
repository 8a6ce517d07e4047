import { expect, test as base, type Page } from '@playwright/test';
import { startCommand } from '../../../test/commands.ts';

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
    await context.route(
      ({ hostname }) => !['127.0.0.1', 'classroom.test', ''].includes(hostname),
      (route) => {
        faults.push(`A request left the machine: ${route.request().url()}`);
        return route.abort();
      },
    );
    await provide(context);
    expect(faults).toEqual([]);
  },
});

export function link(game: string, moves = '', setup = {}) {
  return `#1.${game}.1.0.${moves}.${Buffer.from(JSON.stringify(setup)).toString('base64url')}`;
}

export const CHART = 'Chart: the live statechart';

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
/** A date on the board, or on the keypad that stands in for it. */
export const date = (page: Page, name: string) =>
  page
    .locator('.year')
    .getByLabel(new RegExp(`(^|, )${name}`))
    .filter({ visible: true })
    .first();
export const commentary = (page: Page) => page.locator('.commentary');

export async function pick(page: Page, name: string) {
  await date(page, name).click();
  await expect(date(page, name)).toHaveAccessibleName(/current/);
}

/** Long enough that the next tap is not taken for the second of a double tap. */
export const thinkFirst = (page: Page) => page.waitForTimeout(500);

export const position = (page: Page) => page.locator('.position');
