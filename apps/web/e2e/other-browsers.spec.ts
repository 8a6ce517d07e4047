import { writeFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { test } from './app.ts';
import { OTHER_BROWSERS } from './drivers.ts';

for (const { name, program, start, howToGet } of OTHER_BROWSERS) {
  test(`in ${name}, both games play to the end and outlast a reload`, async ({ address }) => {
    if (!program && !process.env.LAST_MOVE_REQUIRE_BROWSER)
      console.error(`SKIPPED, for want of ${name} (${howToGet}).`);
    test.skip(!program && !process.env.LAST_MOVE_REQUIRE_BROWSER);
    if (!program) throw new Error(`${name} is required (${howToGet}).`);

    const browser = await start(program);
    const expectText = (selector: string, text: string) =>
      expect
        .poll(() => browser.run(`document.querySelector('${selector}')?.textContent`))
        .toBe(text);
    async function expectEnd(game: string, score: string) {
      await expectText('.score', score);
      await writeFile(test.info().outputPath(`${game}.png`), await browser.screenshot());
      await browser.reload();
      await expectText('.score', score);
      expect(await browser.run('document.documentElement.scrollHeight <= innerHeight')).toBe(true);
    }

    try {
      await browser.open(address);
      await expectText('nav a', 'Days');
      await browser.click('nav a[href="#/days"]');
      await expectText('.position', '1 January');
      const board = (await browser.run('document.querySelector(".keypad").offsetWidth'))
        ? '.keypad'
        : '.date-grid';
      await browser.click(`${board} [data-date="31/1"]`);
      await expectText('.position', '31 January');
      await browser.click(`${board} [data-date="31/12"]`);
      await expectEnd('days', 'Player 1 - 0, Player 2 - 1');

      await browser.click('nav a[href="#/nim"]');
      await expectText('.position', '3 skulls');
      await browser.click('[aria-label="Toss 2"]');
      await expectEnd('nim', 'Human - 1, Computer - 0');
    } finally {
      await browser.close();
    }
  });
}
