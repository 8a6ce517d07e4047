import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { runCommand, scratchFolder } from '@last-move/testing';
import {
  anchor,
  button,
  commentary,
  ending,
  link,
  openNim,
  pick,
  position,
  pressTool,
  test,
  toss,
} from './app.ts';

const readFixture = async (name: string) =>
  JSON.parse(await readFile(new URL(`fixtures/${name}`, import.meta.url), 'utf8'));

test('a game and the score survive a reload, even in his pause', async ({ page }) => {
  await openNim(page, link('nim', '', { skulls: 8, first: 'human', level: 'no-chance' }));
  await toss(page, 1);
  await page.reload();
  await expect(position(page)).toHaveText('5 skulls');
  await toss(page, 1);
  await page.reload();
  await expect(page.locator('.score')).toHaveText('Human - 0, Computer - 1');
  await page.goto('/#/scores');
  await expect(page.locator('.saved-games li')).toHaveCount(1);
});

test('a second tab follows the game, and plays on from there', async ({ page, context }) => {
  await page.goto('/#/days');
  await pick(page, '20 January');
  const other = await context.newPage();
  await other.goto('/#/days');
  await pick(other, '20 March');
  await page.bringToFront();
  await expect(position(page)).toHaveText('20 March');
  await pick(page, '25 March');
  await expect(position(other)).toHaveText('25 March');
  await page.goto('/#/scores');
  await expect(page.locator('.saved-games strong')).toHaveText([/^At 25 March/]);
});

test('a tab that was opened before the first toss follows the other', async ({ page, context }) => {
  await openNim(page);
  await expect(position(page)).toHaveText('3 skulls');
  const other = await context.newPage();
  await other.goto(page.url());
  await button(other, 'Hint').click();
  await page.bringToFront();
  await expect(page).toHaveURL(/#2\.nim\.\d+\.1\./);
  await toss(page, 2);
  for (const tab of [page, other]) {
    await expect(tab.locator('.score')).toHaveText('Human - 1, Computer - 0');
    await expect(tab.locator('.earned-stars li[data-earned=true]')).toHaveCount(1);
  }
});

test('the address has the move that the computer made under a dialog', async ({ page }) => {
  await page.clock.install();
  await openNim(page, link('nim', '', { skulls: 8, first: 'human', level: 'no-chance' }));
  await page.clock.pauseAt(Date.now() + 60_000);
  await toss(page, 1);
  await pressTool(page, 'Rules');
  await page.clock.resume();
  await expect(position(page)).toHaveText('5 skulls');
  await button(page, 'Close').press('Enter');
  await expect.poll(() => page.evaluate(() => history.state.dialog)).toBeUndefined();
  expect(page.url()).toContain('.t1t2.');
  await page.reload();
  await expect(position(page)).toHaveText('5 skulls');
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('back and forward return to each game as it stands', async ({ page }) => {
  await page.goto('/');
  await anchor(page, '2 players: Days of the Year').click();
  await pick(page, '20 January');
  await page.goto('/#/nim');
  await expect(page.getByRole('heading', { level: 1, name: 'Nim' })).toBeFocused();
  await page.goBack();
  await expect(position(page)).toHaveText('20 January');
  await page.goBack();
  await expect(page.getByRole('link', { name: 'Play Nim' })).toBeVisible();
  await page.goForward();
  await page.goForward();
  await expect(page).toHaveTitle('Nim · Last Move');
});

test('a game goes to last-move and comes back, as a link and as a file', async ({ page }) => {
  await page.goto(link('days', 'd5', { names: ['Zoë'] }));
  await pick(page, '5 March');
  await pressTool(page, 'Share');
  const address = await page.getByRole('textbox', { name: 'Link to this game' }).inputValue();
  const download = page.waitForEvent('download');
  await button(page, 'Download as a file').click();
  const file = await (await download).path();

  for (const source of [address, file]) {
    const { stdout } = runCommand('last-move', ['review', source], { input: 'yes\n' });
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
    ['#3.days.anything', 'newer Last Move'],
    [`#${'a'.repeat(70_000)}`, '64 kB'],
  ]) {
    await page.goto(bad);
    await expect(page.getByRole('alert')).toContainText(cause);
  }
  await page.goto(link('days', 'm6'));
  await expect(position(page)).toHaveText('1 June');
  await page.goto('/#/days');
  await expect(position(page)).toHaveText('20 January');
});

test('a format 1 save opens, and a newer one is named and left alone', async ({ page }) => {
  const items = await readFixture('storage-1.json');
  const newer = { 'last-move/game/9-9': '{"savedAt":1,"link":"3.nim.later"}' };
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

for (const file of ['storage-2.json', 'storage-3.json', 'storage-4.json']) {
  test(`the game, set-up, name, puzzle and marks in ${file} all open`, async ({ page }) => {
    await page.goto('/#/scores');
    await page.evaluate(
      ({ local, session }) => {
        Object.assign(localStorage, local);
        Object.assign(sessionStorage, session);
      },
      await readFixture(file),
    );
    await page.goto('/#/');
    await page.getByRole('link', { name: 'Start your set-up: From 21 skulls' }).press('Enter');
    await expect(page.locator('.turn')).toHaveText("Zoë's turn");
    await page.goto('/#/days');
    await expect(position(page)).toHaveText('20 January');
    await page.goto('/#/learn');
    await expect(page.getByText('1 of 48 solved')).toBeVisible();
    await page.goto('/#/backwards/days');
    await expect(page.locator('.study [data-mark]')).toHaveCount(2);
  });
}

test('the grid that storage-4.json last marked reopens', async ({ page }) => {
  const { local } = await readFixture('storage-4.json');
  await page.addInitScript((all) => void Object.assign(localStorage, all), local);
  await page.goto('/#/backwards');
  await expect(page.locator('.study strong')).toContainText('one, three or four skulls');
  await expect(page.locator('.study [data-mark]')).toHaveCount(1);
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

test('moves that a full storage refused are still in the address after a reload', async ({
  page,
}) => {
  await page.goto('/#/days');
  await pick(page, '20 January');
  await page.addInitScript(`Storage.prototype.setItem = () => { throw new Error(); }`);
  await page.reload();
  await pick(page, '20 March');
  await page.reload();
  await expect(position(page)).toHaveText('20 March');
});

test("a visitor plays a set-up under their own name, and another's game renames nobody", async ({
  page,
}) => {
  await openNim(page, link('nim', '', { names: ['Ann'] }));
  await expect(position(page)).toHaveText('3 skulls');
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(['last-move/setup/nim']);
  await page.goto(link('nim', 't1t1', { skulls: 5, first: 'human', names: ['Ann'] }));
  await toss(page, 2);
  await page.goto('/#/nim');
  await expect(page.locator('.turn')).toHaveText('Your turn');

  await pressTool(page, 'New game');
  await page.getByLabel('Your name').fill('Bo');
  await button(page, 'Start').click();
  await page.goto(link('nim', '', { first: 'human', names: ['Ann'] }));
  await expect(page.locator('.turn')).toHaveText("Bo's turn");
});

test('a game that is finished in another tab ends here too, and counts once', async ({
  page,
  context,
}) => {
  await page.goto('/#/days');
  await pick(page, '31 January');
  const other = await context.newPage();
  await other.goto(page.url());
  await pick(other, '31 December');
  await expect(ending(page)).toHaveText('Player 2 wins!');
  await expect(page.locator('.score')).toHaveText('Player 1 - 0, Player 2 - 1');
  await page.goto('/#/scores');
  await expect(page.getByText('1 game', { exact: true })).toBeVisible();
});

test('a backup goes to last-move and back, and the list comes in pages and can delete', async ({
  page,
}) => {
  const cleanUps: (() => void)[] = [];
  const home = scratchFolder((cleanUp) => cleanUps.push(cleanUp));
  const lastMove = (args: string[], input = '') =>
    runCommand('last-move', args, { input, env: { LAST_MOVE_HOME: home } }).stdout;
  lastMove(['nim'], `${'2\nyes\n'.repeat(11)}quit\n`);
  lastMove(['backup', join(home, 'backup.json')]);

  await page.goto('/#/days');
  await pick(page, '20 January');
  await page.goto('/#/scores');
  for (const outcome of ['Restored 11 games.', 'Restored 0 games; 11 were here already.']) {
    await page.getByLabel('Restore a backup').setInputFiles(join(home, 'backup.json'));
    await expect(page.getByText(outcome)).toBeVisible();
  }
  await button(page, 'Older games').click();
  await expect(page.locator('.saved-games li')).toHaveText([/From 5 skulls/, /From 5 skulls/]);
  await button(page, 'Delete').first().click();
  await expect(page.getByText('10 games', { exact: true })).toBeVisible();
  await button(page, 'Undo').press('Enter');
  await expect(page.getByText('11 games', { exact: true })).toBeVisible();

  const download = page.waitForEvent('download');
  await button(page, 'Download a backup').click();
  expect(lastMove(['restore', await (await download).path()])).toBe(
    'Restored 1 game; 11 were here already.\n',
  );
  for (const cleanUp of cleanUps) cleanUp();
});

test('a link opens with whatever a chat has done to it', async ({ page }) => {
  const address = link('days', 'd5m3');
  for (const arrival of [
    `/${address}).`,
    `/${address}/?utm_source=x`,
    `/${address.replace('#', '%23')}`,
    `/${address.replace('m3', '%0Am3\u200b')}`,
  ]) {
    await page.goto('/#/scores?utm_source=x');
    await expect(page).toHaveTitle(/Scores/);
    await page.goto(arrival);
    await expect(position(page)).toHaveText('5 March');
  }
});

test('Back brings no undone move back', async ({ page }) => {
  await page.goto('/#/days');
  for (const name of ['2 January', '9 January', '20 January']) await pick(page, name);
  await page.goto('/#/scores');
  await button(page, 'Resume').click();
  for (let undos = 0; undos < 2; undos++) await button(page, 'Undo').press('Enter');
  await page.goBack();
  await page.goBack();
  await expect(position(page)).toHaveText('2 January');
  await page.goto('/#/scores');
  await expect(page.locator('.saved-games strong')).toHaveText([/^At 2 January/]);
});

test("a restore brings back the player's name, and says if the storage is full", async ({
  page,
}) => {
  const restore = (text: string) =>
    page.getByLabel('Restore a backup').setInputFiles({
      name: 'backup.json',
      mimeType: 'application/json',
      buffer: Buffer.from(text),
    });
  const backupOf = (moves: string) =>
    JSON.stringify({
      lastMoveBackup: 1,
      games: [{ savedAt: 1, link: link('nim', moves, { names: ['Bo'] }) }],
    });
  await page.goto('/#/scores');
  await restore('hello');
  await expect(page.getByRole('alert')).toContainText('not a Last Move backup');
  await restore(backupOf('t2t2'));
  await expect(page.getByText('Restored 1 game.')).toBeVisible();

  await page.evaluate(`void (Storage.prototype.setItem = () => { throw new Error(); })`);
  await restore(backupOf('t2t3'));
  await expect(page.getByRole('alert')).toContainText(/could not be saved.*Restored 0 games.*full/);
  await page.goto('/#/nim');
  await expect(page.locator('.turn')).toHaveText("Bo's turn");
});
