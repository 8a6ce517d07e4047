import { setTimeout } from 'node:timers/promises';
import { isMissing, pathOf } from '@last-move/testing/programs';
import { expect } from '@playwright/test';
import { test } from './app.ts';
import { OTHER_BROWSERS } from './drivers.ts';

// These mostly wait, so they take turns in one worker.
test.describe.configure({ mode: 'default' });

for (const { name, start } of OTHER_BROWSERS) {
  test(`in ${name}, both games play to the end and outlast a reload`, async ({ address }) => {
    test.skip(isMissing(name));
    const browser = await start(pathOf(name));
    const expectText = (selector: string, text: string) =>
      expect
        .poll(() => browser.run(`document.querySelector('${selector}')?.textContent`))
        .toBe(text);
    async function click(selector: string) {
      // Long enough that no click is taken for the second of a double click.
      await setTimeout(500);
      await browser.click(selector);
    }
    async function expectEnd(score: string) {
      await expectText('.score', score);
      await browser.reload();
      await expectText('.score', score);
      await expect.poll(() => browser.run('document.getAnimations().length')).toBe(0);
      const fits = 'document.querySelector(".stage-frame").scrollHeight <= innerHeight';
      expect(await browser.run(fits)).toBe(true);
    }

    try {
      await browser.open(address);
      await expectText('.game-card h2', 'Days of the Year');
      await click('[aria-label="2 players: Days of the Year"]');
      await expectText('.position', '1 January');
      await click('[aria-label="31 January"]');
      await expectText('.position', '31 January');
      await click('.stage-tools > [aria-haspopup]');
      await click('.menu .button');
      await expectText('dialog h2', 'New game');
      await click('dialog [aria-label="Close"]');
      await click('[aria-label*="31 December, wins"]');
      await expectEnd('Player 1 - 0, Player 2 - 1');

      await click('[aria-label="Home"]');
      await click('[aria-label="Play Nim"]');
      await click('.story-buttons button');
      await expectText('.position', '3 skulls');
      for (const place of [1, 3]) await click(`[aria-label="Skull ${place}"]`);
      await click('.toss button');
      await expectEnd('Human - 1, Computer - 0');
    } finally {
      await browser.close();
    }
  });
}
