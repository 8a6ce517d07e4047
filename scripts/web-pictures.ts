// Makes docs/images/web.png, live-view.png and inspector.png from the built web app.
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { serveInspector } from 'last-move/inspect/server';
import { createActor } from 'xstate';
import { inBrowser, linkTo } from '../bench/browser.ts';
import { order } from '../packages/inspector/test/order.ts';
import { root } from './workspace.js';

const LAPTOP = { viewport: { width: 1100, height: 720 } };
const PHONE = { viewport: { width: 360, height: 720 }, hasTouch: true };
const GAP = 24;

interface Shot {
  device: typeof LAPTOP;
  link: string;
  act?(this: void, page: Page): Promise<void>;
}

async function lift(page: Page, ...places: number[]): Promise<void> {
  for (const place of places) await page.getByLabel(`Skull ${place}`, { exact: true }).click();
}

const GAMES: Shot[] = [
  { device: LAPTOP, link: linkTo('days', { opponent: 'computer', level: 'cunning' }, 'd6m3d12m5') },
  {
    device: PHONE,
    link: linkTo('nim', { skulls: 12, first: 'human' }, 't1t1'),
    act: (page) => lift(page, 3, 4),
  },
  {
    device: PHONE,
    link: linkTo('nim', {}, 't2'),
    async act(page) {
      await lift(page, 1, 2);
      await page.locator('.toss button').click();
    },
  },
];

const LIVE_VIEW: Shot = {
  device: { viewport: { width: 1280, height: 800 } },
  link: linkTo('days', {}, 'd6m3'),
  async act(page) {
    await page.getByRole('button', { name: 'Chart' }).click();
    await page.locator('.typed-answer input').fill('week');
    await page.keyboard.press('Enter');
    await page.locator('.overview').waitFor();
  },
};

const pathOf = (file: string): string => join(root, 'docs', 'images', file);

await inBrowser(async (browser, address) => {
  async function take({ device, link, act }: Shot, path?: string): Promise<Buffer> {
    const page = await browser.newPage({
      ...device,
      reducedMotion: 'reduce',
      serviceWorkers: 'block',
    });
    await page.goto(address + link, { waitUntil: 'networkidle' });
    await act?.(page);
    await page.mouse.move(0, 0);
    return page.screenshot({ path });
  }

  await take(LIVE_VIEW, pathOf('live-view.png'));

  const inspector = await serveInspector();
  const actor = createActor(order, { inspect: inspector.inspect }).start();
  actor.send({ type: 'BUY' });
  actor.send({ type: 'PICKED' });
  const watcher = await browser.newPage({
    viewport: { width: 1280, height: 600 },
    reducedMotion: 'reduce',
  });
  await watcher.goto(inspector.address);
  await watcher.locator('.pan-zoom').waitFor();
  await watcher.screenshot({ path: pathOf('inspector.png') });
  actor.stop();

  const images = (await Promise.all(GAMES.map((shot) => take(shot)))).map(
    (png) =>
      `<img style="border-radius: 20px" src="data:image/png;base64,${png.toString('base64')}">`,
  );
  const page = await browser.newPage();
  await page.setContent(
    `<body style="display: flex; gap: ${GAP}px; width: max-content; margin: 0; padding: ${GAP}px; background: #2b2224">${images.join('')}`,
  );
  await page.locator('body').screenshot({ path: pathOf('web.png') });
});
