import { startCommand } from '@last-move/testing';
import { expect, type FrameLocator, type Page } from '@playwright/test';
import { createActor, type AnyStateMachine } from 'xstate';
import { CHARTS } from '../../../packages/inspector/test/charts.ts';
import { largeChart } from '../../../packages/inspector/test/large-chart.ts';
import { serveInspector } from '../../../packages/server/src/public.ts';
import { button, test } from './app.ts';
import { expectAccessible } from './axe.ts';
import { serveScript } from './serve-script.ts';

const cleanUps: (() => void)[] = [];
test.afterEach(() => cleanUps.splice(0).forEach((cleanUp) => cleanUp()));

const lit = (page: Page | FrameLocator) => page.locator('.state.active:not(.parent) .name');

async function watchFromNode(page: Page, chart: AnyStateMachine) {
  const { address, inspect, close } = await serveInspector();
  const actor = createActor(chart, { inspect }).start();
  cleanUps.push(close, () => actor.stop());
  await page.goto(address);
  return actor;
}

async function startInspector() {
  const { child, printed } = startCommand('last-move', ['inspect', '--port', '0', '--no-open']);
  cleanUps.push(() => child.kill());
  await expect.poll(() => printed.stdout).toMatch(/^http.*\n/);
  return printed.stdout.trim();
}

test('from Node, every active state is lit, a child can be opened, and time can be turned back', async ({
  page,
}) => {
  const actor = await watchFromNode(page, CHARTS.order[0]);
  await expect(lit(page)).toHaveText(['basket']);
  actor.send({ type: 'BUY' });
  actor.send({ type: 'PICKED', by: '<b>Ann</b>' });
  await expect(lit(page)).toHaveText(['paying', 'packing']);
  await expect(page.locator('.arrow.taken')).toHaveText([/^PICKED/]);
  await expect(page.locator('.live-caption')).toContainText('PICKED "<b>Ann</b>"');
  await expectAccessible(page);
  actor.send({ type: 'CANCEL' });
  await expect(page.getByRole('button', { name: 'payment' })).toContainText('stopped');
  for (let step = 0; step < 2; step++) await button(page, 'Step back').click();
  await expect(page.getByRole('button', { name: 'payment' })).not.toContainText('stopped');
  await expect(lit(page)).toHaveText(['paying', 'picking']);
  await page.getByRole('button', { name: 'payment' }).click();
  await expect(lit(page)).toHaveText(['askingBank']);
});

test('a chart that is too large to draw is shown as text', async ({ page }) => {
  await watchFromNode(page, largeChart(510));
  await expect(page.getByText('This chart is shown as text. It has 510 states')).toBeVisible();
  await expect(page.getByText('group50.step8', { exact: true })).toBeAttached();
});

test('a layout that takes too long is given up, and the chart is shown as text', async ({
  page,
}) => {
  await page.clock.install();
  await page
    .context()
    .route('**/elk-worker*', (route) =>
      route.fulfill({ contentType: 'text/javascript', body: '' }),
    );
  await watchFromNode(page, CHARTS.door[0]);
  await expect(page.getByText('Laying out the chart')).toBeVisible();
  await page.clock.runFor(10_000);
  await expect(page.getByText('too tangled to lay out')).toBeVisible();
});

test("an app's window is followed through Stately's library, and no other window is heard", async ({
  page,
  context,
}) => {
  const [inspector, app] = await Promise.all([
    startInspector(),
    serveScript('watched-app.ts', cleanUps),
  ]);
  const opened = context.waitForEvent('page');
  await page.goto(`${app.address}?inspector=${inspector}`);
  const popup = await opened;
  await expect(lit(popup)).toHaveCount(2);
  await popup.evaluate(() => {
    const snapshot = { status: 'active' };
    postMessage({
      type: '@xstate.snapshot',
      sessionId: 'stranger',
      event: { type: 'X' },
      snapshot,
    });
  });
  await page.evaluate('actor.send({ type: "CANCEL" })');
  await expect(lit(popup)).toHaveText(['basket']);
  await expect(popup.getByRole('group', { name: 'Actors' }).getByRole('button')).toHaveCount(3);

  await page.goto(`${app.address}framed?inspector=${inspector}`);
  await expect(lit(page.frameLocator('iframe'))).toHaveCount(2);

  await page.goto(inspector);
  await expect(page.getByText(`url: '${inspector}'`)).toBeVisible();
  await page.close();
  await expect(popup.getByText('Your program has ended.')).toBeVisible();
});
