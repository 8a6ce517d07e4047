import { expect } from '@playwright/test';
import { button, link, test } from './app.ts';
import { expectAccessible } from './axe.ts';

const LONG_NAMES = { names: ['W'.repeat(40), 'M'.repeat(40)] };
const review = (address: string) => address.replace('#', '#/review/');

/** Each screen: its address, the buttons that lead to it, and text that shows it has arrived. */
const SCREENS: [name: string, address: string, clicks: string[], text: string][] = [
  ['home', '/', [], 'Play Nim'],
  ['Days with the map', link('days', 'd5m3', LONG_NAMES), ['Map', 'Hint'], 'Hint 1'],
  ['Days, won', link('days', 'd31m12'), [], 'Play again'],
  ['the Days set-up', '#/days', ['New game'], 'Start date'],
  ['sharing', link('nim', 't2'), ['Share'], 'Download'],
  ['Nim, 50 skulls', link('nim', '', { skulls: 50, first: 'human' }), ['Map'], 'To win, leave'],
  ['the Nim options', link('nim', 't2'), ['Options', 'Next'], 'whole number'],
  ['Nim, lost', link('nim', 't2t1t1'), [], 'You lose'],
  ['a review of Days', review(link('days', 'd5m2m12d31')), ['Show the better move'], 'Move to 21'],
  ['a review of Nim', review(link('nim', 't2t1t1')), ['Map'], 'To win, leave'],
  ['a bad link', '#1.days', [], 'will not open'],
];

for (const width of [360, 1280]) {
  test.describe(`at ${width} px`, () => {
    test.use({ viewport: { width, height: 800 } });

    for (const [name, address, clicks, text] of SCREENS) {
      test(`${name} is accessible`, async ({ page }) => {
        await page.goto(address);
        for (const label of clicks) await button(page, label).click();
        await expect(page.getByText(text)).toBeVisible();
        await expectAccessible(page);
      });
    }

    test('the scores are accessible', async ({ page }) => {
      await page.goto(link('days', 'd31', LONG_NAMES));
      await page.getByLabel('Type a date').fill('dec');
      await button(page, 'Move').click();
      await page.goto('/#/scores');
      await expect(page.getByText('1 game')).toBeVisible();
      await expectAccessible(page);
    });
  });
}
