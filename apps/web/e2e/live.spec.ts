import { expect, type BrowserContext, type Page } from '@playwright/test';
import { join } from 'node:path';
import {
  root,
  runCommand,
  scratchFolder,
  startCommand,
  type CommandName,
} from '@last-move/testing';
import { CHART, button, pick, settle, test } from './app.ts';
import { expectAccessible } from './axe.ts';
import { serveScript } from './serve-script.ts';

const cleanUps: (() => void)[] = [];
test.afterEach(() => cleanUps.splice(0).forEach((cleanUp) => cleanUp()));

const caption = (page: Page) => page.locator('.live-caption');
const currentState = (page: Page) => page.locator('.state.active:not(.parent)');

async function inspect(command: CommandName, ...args: string[]) {
  const env = { ...process.env, LAST_MOVE_HOME: scratchFolder((remove) => cleanUps.push(remove)) };
  const game = startCommand(command, [...args, '--inspect'], env);
  cleanUps.push(() => game.child.kill());
  await expect.poll(() => game.printed.stderr).toMatch(/http:\/\/127\.0\.0\.1:\d+\/\n/);
  return { ...game, address: /http\S+/.exec(game.printed.stderr)?.[0] ?? '' };
}

test('a strict game moves the chart: a bad answer, then a good one', async ({ page }) => {
  const game = await inspect('days-of-the-year');
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto(game.address);
  await expect(currentState(page)).toHaveAttribute('data-state', 'awaitingMove');
  await expect(caption(page)).toContainText('playing.field.awaitingMove');

  game.child.stdin.write('<b>week</b>\n');
  await expect(caption(page)).toContainText('ANSWER "<b>week</b>"');
  await expect(caption(page)).toContainText('awaitingMove → validating → awaitingMove');
  await expect(caption(page)).toContainText('Refused (not-a-field)');
  await expect(page.locator('.arrow.taken')).toHaveText([/^ANSWER/, '[isRefused]']);

  game.child.stdin.write('day\n');
  await expect(caption(page)).toContainText('awaitingMove → validating → prompting → awaitingMove');
  await button(page, 'Whole chart').click();
  await expect(currentState(page)).toHaveAttribute('data-state', 'playing.day.awaitingMove');
  await expect(caption(page)).toContainText('validating → answered → branching → prompting');
  await page.reload();
  await expect(page.getByRole('group', { name: /week/ })).toBeVisible();
  await expectAccessible(page);

  game.child.stdin.write('31\nmonth\n12\n');
  expect(await game.status).toBe(0);
  await expect(currentState(page)).toHaveAttribute('data-state', 'won');
  await expect(page.getByText('Your program has ended.')).toBeVisible();
  const input = '<b>week</b>\nday\n31\nmonth\n12\n';
  expect(game.printed.stdout).toBe(runCommand('days-of-the-year', [], { input }).stdout);
});

test('a late page gets the chart and the latest 200 events', async ({ page }) => {
  const game = await inspect('nim-game');
  game.child.stdin.write(`${'9\n'.repeat(300)}o\n`);
  await expect.poll(() => game.printed.stdout).toContain('Options Menu:');
  await page.goto(game.address);
  await expect(currentState(page)).toHaveAttribute('data-state', 'awaitingMove');
  await expect(caption(page)).toContainText('options.skulls.awaitingMove');
  await expect(page.getByRole('listbox').getByRole('group')).toHaveCount(200);
});

test("last-move's view follows it from one game to the other", async ({ page }) => {
  const game = await inspect('last-move');
  await page.goto(game.address);
  await expect(page.getByText('A chart will appear')).toBeVisible();
  game.child.stdin.write('days\ntwo\n');
  await expect(page.getByRole('img', { name: /days statechart/ })).toBeVisible();
  game.child.stdin.write('quit\nnim\ncomputer\n');
  await expect(page.getByRole('img', { name: /nim statechart/ })).toBeVisible();
  game.child.stdin.write('quit\nquit\n');
  expect(await game.status).toBe(0);
});

test('beside the board, stepping back by keyboard leaves the game alone', async ({ page }) => {
  const scripts: string[] = [];
  page.on('request', (request) => scripts.push(request.url()));
  await page.goto('/#/days');
  await pick(page, '20 January');
  expect(scripts.join()).not.toContain('LiveView');
  await button(page, CHART).click();

  const context = page.locator('.context');
  await expect(context.locator('dd mark:visible')).toHaveText(['20 January', 'Player 2', 'day 20']);
  await expect(context.locator('dt:visible')).toHaveText([
    'position',
    'to move',
    'verdict',
    'moves',
  ]);
  await context.getByText('All of it').click();
  await expect(context.getByText('score', { exact: true })).toBeVisible();
  await page.getByLabel('Type a date').fill('day');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('option').last()).toContainText(
    'playing.day.prompting → playing.day.awaitingMove',
  );
  await page.getByRole('listbox').focus();
  for (let step = 0; step < 4; step++) await page.keyboard.press('ArrowUp');
  await expect(currentState(page)).toHaveAttribute('data-state', 'validating');
  await expect(page.getByLabel('Which day')).toBeVisible();
  for (let step = 0; step < 4; step++) await button(page, 'Step forward').click();
  await expect(button(page, 'Live')).toHaveAttribute('aria-pressed', 'true');

  await button(page, 'Step back').click();
  await pick(page, '21 January');
  await expect(caption(page)).toContainText('Earlier event: ANSWER "day"');
  await button(page, 'Live').click();
  await expect(caption(page)).toContainText('Last event: MOVE "day 21"');
});

for (const size of [
  { width: 1280, height: 800 },
  { width: 1366, height: 657 },
]) {
  test(`at ${size.width} by ${size.height} every part is in view and legible, even after a long answer`, async ({
    page,
  }) => {
    const game = await inspect('days-of-the-year');
    await page.setViewportSize(size);
    for (const address of ['/#/days', game.address]) {
      await page.goto(address);
      if (address !== game.address) await button(page, CHART).click();
      for (const part of ['.overview', '.live-caption', '.timeline', '.context', '.stately'])
        await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
      const smallestText = await page.locator('.live').evaluate((live) =>
        Math.min(
          ...[...live.querySelectorAll('*')].map((each) => {
            const scale = each instanceof SVGTextElement ? (each.getScreenCTM()?.a ?? 0) : 1;
            return parseFloat(getComputedStyle(each).fontSize) * scale;
          }),
        ),
      );
      expect(smallestText).toBeGreaterThanOrEqual(12);
    }
    await settle(page);
    const before = await page.locator('.overview').boundingBox();
    game.child.stdin.write(`${'x'.repeat(3000)}\n`);
    await expect(caption(page).getByText('Refused')).toBeInViewport();
    expect(await page.locator('.overview').boundingBox()).toEqual(before);
    const dots = page.locator('.traveller');
    await expect(dots).toHaveCount(2);
    await expect(dots.first()).toHaveCSS('animation-name', 'travel');
  });
}

test('the whole chart follows a resize, and zooms and pans', async ({ page }) => {
  await page.goto('/#/days');
  await button(page, CHART).click();
  await button(page, 'Whole chart').click();
  const width = async () => Math.round((await currentState(page).boundingBox())?.width ?? 0);
  // The state is 116 units wide, and the chart is kept at 85% or more.
  for (const height of [1000, 600]) {
    await page.setViewportSize({ width: 1200, height });
    await expect.poll(async () => Math.abs((await width()) - 100)).toBeLessThan(5);
    await expect(currentState(page)).toBeInViewport();
  }
  const box = async () => (await currentState(page).boundingBox()) ?? { x: NaN, width: NaN };
  const picture = await page.locator('.pan-zoom').boundingBox();
  expect((await button(page, 'Zoom in').boundingBox())?.y).toBeGreaterThanOrEqual(
    (picture?.y ?? NaN) + (picture?.height ?? NaN),
  );
  const before = await box();
  await button(page, 'Zoom in').click();
  const zoomed = await box();
  expect(zoomed.width).toBeGreaterThan(before.width);
  await page.getByRole('img', { name: /statechart/ }).press('ArrowLeft');
  expect((await box()).x).toBeGreaterThan(zoomed.x);
});

test("the chart is there during Nim's story, as a picture and as text, with no download of ELK", async ({
  page,
}) => {
  const requests: string[] = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.goto('/#/nim');
  await button(page, CHART).click();
  await expect(caption(page)).toContainText('State: story');
  await button(page, 'Whole chart').click();
  await expect(currentState(page)).toHaveAttribute('data-state', 'story');
  const precached = await (await page.request.get('/sw.js')).text();
  expect([precached, ...requests].join()).not.toContain('elk-worker');
  await button(page, 'As text').click();
  await expect(page.getByText('onDone [answerIs yes]: go to nextTurn')).toBeVisible();
});

async function openStandIn(page: Page, context: BrowserContext) {
  const standIn = await serveScript('stand-in-inspector.ts', cleanUps);
  await button(page, 'Open in Stately inspector').click();
  await expect(page.getByRole('dialog')).toContainText('will go to a page at stately.ai');
  await page.getByLabel('Inspector address').fill(standIn.address);
  await expect(page.getByRole('dialog')).toContainText('will go to a page at 127.0.0.1');
  expect(standIn.visits).toEqual([]);
  const opened = context.waitForEvent('page');
  await button(page, 'Send the game and open it').click();
  return (await opened).locator('body');
}

test('a web game reaches the inspector, with validating', async ({ page, context }) => {
  await page.goto('/#/days');
  await button(page, CHART).click();
  const received = await openStandIn(page, context);
  await expect(received).toContainText(
    /^chart days: computerMoving,computerThinking,finished,nextTurn,playing,won/,
  );
  await page.getByLabel('Type a date').fill('nope');
  await button(page, 'Move').click();
  await expect(received).toContainText(
    'event "nope"; state {"playing":{"date":"validating"}}; state {"playing":{"date":"awaitingMove"}};',
  );
  await expect(button(page, 'Stop sending to the inspector')).toBeVisible();
  await received.page().close();
  await expect(button(page, 'Open in Stately inspector')).toBeVisible();
});

test('a long terminal game reaches the inspector with its chart', async ({ page, context }) => {
  const game = await inspect('nim-game');
  game.child.stdin.write(`${'9\n'.repeat(300)}o\n`);
  await expect.poll(() => game.printed.stdout).toContain('Options Menu:');
  await page.goto(game.address);
  const received = await openStandIn(page, context);
  await expect(received).toContainText(/^chart nim: \S*options/);
  game.child.stdin.write('99\n');
  await expect(received).toContainText('event "99"; state {"options":{"skulls":"validating"}};');
  game.child.stdin.write('5\nc\ns\n2\nno\n');
  await expect(received).toContainText('state "finished"; done;');
});

test('a game from a file is shown in its own words at every step, and reaches the inspector', async ({
  page,
  context,
}) => {
  const game = await inspect(
    'last-move',
    'play',
    join(root, 'examples/squares.js'),
    '--opponent',
    'human',
  );
  await page.goto(game.address);
  game.child.stdin.write('36\n');
  await expect(caption(page)).toContainText('Which square do you take away?');
  await expect(caption(page)).toContainText('Refused (too-many): You have only 29.');

  game.child.stdin.write('9\n');
  await expect(page.locator('.context dd').first()).toHaveText('20');
  await page.getByRole('option', { name: '→ playing.decided' }).click();
  await expect(caption(page)).toContainText('State: playing.decided');
  await expect(currentState(page)).toHaveCount(0);
  await expect(page.locator('.context dd').first()).toHaveText('29');

  await expect(await openStandIn(page, context)).toContainText(
    /^chart your-game: .*event "36"; state {"playing":{"move":"validating"}};/,
  );
});
