import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, type Page } from '@playwright/test';
import { CHART, anchor, button, link, pick, position, pressTool, test, toss } from './app.ts';

const FOLDER = '/class/7b/';

/** A plain static host, with the app under a sub-path. A new release renames every built file. */
async function startHost(app: string) {
  let release = 1;
  const server = createServer(({ url = '' }, response) => {
    const path = url.slice(FOLDER.length).replace(`-r${release}.`, '.');
    if (!url.startsWith(FOLDER)) return void response.writeHead(404).end();
    void fetch(app + path).then(async (file) => {
      const type = file.headers.get('Content-Type') ?? '';
      const body = Buffer.from(await file.arrayBuffer());
      const renamed = body
        .toString()
        .replace(
          /(\b(?:index|mount|watch|[A-Z]\w+(?:Page|View))-[\w-]{8})\.(js|css)\b/g,
          `$1-r${release}.$2`,
        )
        .replace(/revision:"/g, `revision:"${release}`);
      response.writeHead(file.status, { 'Content-Type': type, 'Cache-Control': 'no-cache' });
      response.end(/html|javascript/.test(type) ? renamed : body);
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    at: (host: string) => `http://${host}:${(server.address() as AddressInfo).port}${FOLDER}`,
    upgrade: () => release++,
    stop: () => server.close().closeAllConnections(),
  };
}

async function visitUntilCached(page: Page, app: string) {
  const host = await startHost(app);
  await page.goto(host.at('127.0.0.1'));
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  return host;
}

const mainScript = 'script[type=module]';

test.describe('from a sub-path, with its service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('it can be installed, and all of it works once the host is gone', async ({
    page,
    address,
  }) => {
    const host = await visitUntilCached(page, address);
    const devtools = await page.context().newCDPSession(page);
    const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
    // A test's browser is always incognito.
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

    host.stop();
    await page.reload();
    await page.getByRole('link', { name: 'Play Nim' }).click();
    await button(page, 'Skip the story').press('Enter');
    await toss(page, 2);
    await anchor(page, 'Review').click();
    await expect(page.getByText('kept the win', { exact: true })).toBeVisible();
    await page.evaluate(() => (location.hash = '#/learn'));
    await expect(page.getByText('Many rows')).toBeVisible();
  });

  test('a cached copy keeps its parts through an upgrade, and the next visit is the new release', async ({
    page,
    address,
  }) => {
    const host = await visitUntilCached(page, address);
    host.upgrade();
    await page.reload();
    await page.evaluate(async () => {
      await (await navigator.serviceWorker.ready).update();
    });
    await expect
      .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state))
      .toBe('installed');
    await page.getByRole('link', { name: 'Scores' }).click();
    await expect(page.getByText('Download a backup')).toBeVisible();
    await expect(page.locator(mainScript)).toHaveAttribute('src', /-r1\./);

    await page.reload();
    await expect(page.locator(mainScript)).toHaveAttribute('src', /-r2\./);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    host.stop();
    await page.reload();
    await expect(page.getByText('Download a backup')).toBeVisible();
    await expect(page.locator(mainScript)).toHaveAttribute('src', /-r2\./);
  });
});

test('over plain HTTP it plays, saves and shares, and an open page outlives an upgrade', async ({
  page,
  address,
}) => {
  const host = await startHost(address);
  await page.goto(host.at('classroom.test') + link('days'));
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await pick(page, '20 January');
  await pressTool(page, 'Share');
  await button(page, 'Copy the link to this game').click();
  await expect(page.getByText('Copied.')).toBeVisible();
  await page.keyboard.press('Escape');
  await page.getByLabel('Type a date').press('ControlOrMeta+V');
  await expect(page.getByLabel('Type a date')).toHaveValue(page.url());

  host.upgrade();
  await button(page, CHART).click();
  await expect(page.getByRole('img', { name: /days statechart/ })).toBeVisible();
  await expect(page.locator(mainScript)).toHaveAttribute('src', /-r2\./);
  await page.goto(`${host.at('classroom.test')}#/days`);
  await expect(position(page)).toHaveText('20 January');
  host.stop();
});
