import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect } from '@playwright/test';
import { runCommand } from '../../../test/commands.ts';
import { button, commentary, date, link, pick, skulls, test } from './app.ts';

test('a game and the score survive a reload, even in his pause', async ({ page }) => {
  await page.goto(link('nim', '', { skulls: 8, first: 'human', level: 'no-chance' }));
  await button(page, 'Toss 1').click();
  await page.reload();
  await expect(skulls(page)).toHaveText('5 skulls');
  await button(page, 'Toss 1').click();
  await page.reload();
  await expect(page.getByText('Human - 0, Computer - 1')).toBeVisible();
  await page.getByRole('link', { name: 'Scores' }).click();
  await expect(page.locator('.saved-games li')).toHaveCount(1);
});

test('two tabs on one game both keep their moves', async ({ page, context }) => {
  await page.goto('/#/days');
  await pick(page, '20 January');
  const other = await context.newPage();
  await other.goto('/#/days');
  await pick(other, '20 March');
  await page.bringToFront();
  await pick(page, '25 January');
  await page.goto('/#/scores');
  await expect(page.locator('.saved-games strong')).toHaveText(['At 25 January', 'At 20 March']);
});

test('back and forward return to each game as it stands', async ({ page }) => {
  await page.goto('/');
  await page.getByRole('link', { name: 'Days', exact: true }).click();
  await pick(page, '20 January');
  await page.getByRole('link', { name: 'Nim', exact: true }).click();
  await expect(page.getByRole('heading', { level: 1, name: 'Nim' })).toBeFocused();
  await page.goBack();
  await expect(date(page, '20 January')).toHaveAccessibleName(/current/);
  await page.goBack();
  await expect(page.getByRole('link', { name: 'Play Nim' })).toBeVisible();
  await page.goForward();
  await page.goForward();
  await expect(page).toHaveTitle('Nim · Last Move');
});

test('a game goes to last-move and comes back, as a link and as a file', async ({ page }) => {
  await page.goto(link('days', 'd5', { names: ['Zoë'] }));
  await pick(page, '5 March');
  await button(page, 'Share').click();
  const address = await page.getByRole('textbox', { name: 'Link to this game' }).inputValue();
  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Download as a file' }).click();
  const file = await (await download).path();

  for (const source of [address, file]) {
    const { stdout } = runCommand('last-move', ['review', source]);
    expect(stdout).toMatch(/Zoë moved to 5 January.*Player 2 moved to 5 March/s);
  }

  const exported = runCommand('last-move', ['export', link('nim', 't2t1t1')]).stdout;
  await page.goto('/#/scores');
  await page.getByLabel('From a file').setInputFiles({
    name: 'game.json',
    mimeType: 'application/json',
    buffer: Buffer.from(`\ufeff${exported}`, 'utf16le'),
  });
  await expect(commentary(page)).toContainText('You lose!');
  await page.goto('/#/scores');
  await expect(page.getByText('No game has been finished yet.')).toBeVisible();
  await page
    .getByLabel('From a link')
    .fill(runCommand('last-move', ['export', '--link', file]).stdout);
  await button(page, 'Open').click();
  await expect(commentary(page)).toContainText("Zoë's turn");
});

test("bad links get their cause, and no link costs a visitor's game", async ({ page }) => {
  await page.goto('/#/days');
  await pick(page, '20 January');
  for (const [bad, cause] of [
    [link('days', 'd5').slice(0, -2), 'damaged or cut short'],
    [link('days', 'd1'), 'is not legal'],
    ['#2.days.anything', 'newer Last Move'],
    [`#${'a'.repeat(70_000)}`, '64 kB'],
  ]) {
    await page.goto(bad);
    await expect(page.getByRole('alert')).toContainText(cause);
  }
  await page.goto(link('days', 'm6'));
  await expect(date(page, '1 June')).toHaveAccessibleName(/current/);
  await page.goto('/#/days');
  await expect(date(page, '20 January')).toHaveAccessibleName(/current/);
});

test('a format 1 save opens, and a newer one is named and left alone', async ({ page }) => {
  const items = JSON.parse(
    await readFile(new URL('fixtures/storage-1.json', import.meta.url), 'utf8'),
  );
  const newer = { 'last-move/game/9-9': '{"savedAt":1,"link":"2.nim.later"}' };
  await page.goto('/');
  await page.evaluate((all) => void Object.assign(localStorage, all), { ...items, ...newer });
  await page.goto('/#/scores');
  await expect(page.locator('.saved-games strong')).toHaveText(['You won']);
  await expect(page.getByText(/9-9 is left untouched.*newer/)).toBeVisible();
  expect(await page.evaluate(() => Object.fromEntries(Object.entries(localStorage)))).toEqual({
    ...items,
    ...newer,
  });
});

for (const [state, script] of [
  ['blocked', `Object.defineProperty(window, 'localStorage', { get() { throw new Error(); } })`],
  ['full', `Storage.prototype.setItem = () => { throw new Error(); }`],
]) {
  test(`with storage ${state}, it says so and plays on`, async ({ page }) => {
    await page.addInitScript(script);
    await page.goto('/#/days');
    await pick(page, '31 January');
    await pick(page, '31 December');
    await expect(page.getByRole('alert')).toContainText('blocked or full');
    await expect(commentary(page)).toContainText('Player 2 won!');
  });
}

test.describe('from a sub-path of a plain static host', () => {
  test.use({ serviceWorkers: 'allow' });

  test('it can be installed, and works once the host is gone', async ({ page, address }) => {
    const host = createServer((request, response) => {
      if (!request.url?.startsWith('/class/7b/')) return void response.writeHead(404).end();
      void fetch(address + request.url.slice('/class/7b/'.length)).then(async (file) => {
        response.writeHead(file.status, { 'Content-Type': file.headers.get('Content-Type') ?? '' });
        response.end(Buffer.from(await file.arrayBuffer()));
      });
    });
    await once(host.listen(0, '127.0.0.1'), 'listening');
    await page.goto(`http://127.0.0.1:${(host.address() as AddressInfo).port}/class/7b/`);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const devtools = await page.context().newCDPSession(page);
    const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
    // A test's browser is always incognito.
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

    host.close().closeAllConnections();
    await page.reload();
    await page.getByRole('link', { name: 'Play Nim' }).click();
    await button(page, 'Toss 2').click();
    await button(page, 'Review').click();
    await expect(page.getByText('kept the win', { exact: true })).toBeVisible();
  });
});
