import { expect } from '@playwright/test';
import { anchor, button, link, pick, pressTool, test } from './app.ts';

test('More and its dialogs work without what came after Safari 16', async ({ page }) => {
  await page.addInitScript(`
    delete URL.canParse;
    for (const name of ['popover', 'showPopover', 'hidePopover', 'togglePopover'])
      delete HTMLElement.prototype[name];
  `);
  await page.goto(link('days'));
  await pick(page, '20 January');
  // Deleting the methods leaves Chromium's own popovers working, so there must be none.
  await expect(page.locator('[popover]')).toHaveCount(0);
  await expect(button(page, 'Rules')).toBeHidden();
  await pressTool(page, 'Rules');
  await expect(page.getByRole('dialog')).toContainText('raise the day');
});

test('an older browser is told which browsers work, in place of the app', async ({ page }) => {
  const message = page.getByText(/too old.*Safari 16\.4/s);
  await page.goto('/');
  await expect(anchor(page, 'Play Nim')).toBeVisible();
  await expect(message).toBeHidden();
  await page.addInitScript('delete Intl.Segmenter');
  await page.reload();
  await expect(message).toBeVisible();
  await expect(page.getByRole('link')).toHaveCount(0);
});
