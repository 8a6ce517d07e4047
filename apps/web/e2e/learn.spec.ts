import { expect } from '@playwright/test';
import {
  anchor,
  button,
  commentary,
  ending,
  link,
  openNim,
  position,
  pressTool,
  settle,
  test,
  thinkFirst,
  toss,
} from './app.ts';

test('a newcomer is one click from a puzzle, whose progress is kept and not scored', async ({
  page,
}) => {
  await page.goto('/');
  await page.getByRole('link', { name: 'Try a puzzle' }).click();
  await thinkFirst(page);
  await toss(page, 2);
  await expect(commentary(page)).toContainText('A mistake!');
  await thinkFirst(page);
  await toss(page, 1);
  await expect(commentary(page)).toContainText('Solved!');
  await anchor(page, 'Next puzzle').press('Enter');
  await expect(position(page)).toHaveText('3 skulls');
  await page.goto('/#/learn');
  await page.reload();
  await expect(page.getByText('1 of 48 solved')).toBeVisible();
  await page.goto('/#/scores');
  await expect(page.getByText('Every game you play is kept here.')).toBeVisible();
});

test('a wrong mark is refuted on the board, and the whole pattern leads to No Chance', async ({
  page,
}) => {
  await page.goto('/#/backwards');
  await button(page, '7 skulls').click();
  await button(page, 'Safe').click();
  await expect(commentary(page)).toContainText('can leave 5 skulls');
  await expect(page.locator('.move')).toHaveCount(1);
  await button(page, '0 skulls').click();
  await button(page, 'Not safe').click();
  await expect(commentary(page)).toContainText('You were right.');
  await page.reload();
  await expect(page.getByText('Safe to leave 1 skull?')).toBeVisible();
  for (const pile of ['1 skull', '5 skulls', '9 skulls', '13 skulls', '17 skulls']) {
    await button(page, pile).click();
    await button(page, 'Safe').click();
  }
  await button(page, 'Play No Chance').press('Enter');
  await expect(position(page)).toHaveText('20 skulls');
  await expect(page.locator('.stage-bar')).toContainText('No Chance');
});

test("a teacher's choices reach the pupil, and last through a reload and a rematch", async ({
  page,
}) => {
  await page.goto('/#/class');
  for (const help of ['Hints', 'Map', 'Review'])
    await page.getByLabel(help, { exact: true }).uncheck();
  await button(page, 'Make the link').click();
  await expect(page.getByRole('img', { name: 'The link as a QR code' })).toBeVisible();
  const handedOut = await page.getByRole('textbox', { name: 'Link for the class' }).inputValue();
  await page.getByLabel('No Chance').check();
  await expect(page.getByRole('textbox', { name: 'Link for the class' })).toHaveCount(0);
  await openNim(page, handedOut);
  await expect(page.locator('.stage-bar')).toContainText('No hints, map or review');
  await toss(page, 2);
  await page.reload();
  await expect(ending(page)).toBeVisible();
  await expect(anchor(page, 'Review')).toHaveCount(0);
  await button(page, 'Yes').click();
  await expect(position(page)).toHaveText('3 skulls');
  await button(page, 'More').click();
  for (const help of ['Hint', 'Map']) await expect(button(page, help)).toBeDisabled();
  await button(page, 'New game').press('Enter');
  await button(page, 'Start').press('Enter');
  await expect(button(page, 'Hint')).toBeEnabled();
});

test('each game has its own grid, whose marks are kept, and Clear can be undone', async ({
  page,
}) => {
  const marks = page.locator('.study [data-mark]');
  await page.goto('/#/learn');
  await anchor(page, 'Work it out Days of the Year').press('Enter');
  await button(page, 'Safe').dblclick();
  await expect(commentary(page)).toContainText('You were right. It is safe to leave 31 December');
  await pressTool(page, 'Cross out');
  // 31 December, the 30 days before it, and the 31st of six other months.
  await expect(marks).toHaveCount(37);
  await pressTool(page, 'Clear');
  await expect(marks).toHaveCount(0);
  await pressTool(page, 'Undo');

  await anchor(page, 'Learn').press('Enter');
  await anchor(page, 'Work it out Nim').press('Enter');
  await expect(position(page)).toHaveText('Safe to leave 0 skulls?');
  await page.goto('/#/backwards/days');
  await expect(marks).toHaveCount(37);
});

test("Review's better move and Retry follow the selected move", async ({ page }) => {
  await page.goto(link('days', 'd5m2m12d31').replace('#', '#/review/'));
  await button(page, 'Show the better move').press('Enter');
  await expect(position(page)).toHaveText('21 February');
  await page.getByRole('button', { name: /^2\. / }).press('Enter');
  await expect(position(page)).toHaveText('5 February');
  await button(page, 'Show the better move').press('Enter');
  await expect(page.locator('.verdict')).toContainText('Move to 20 January');
  await button(page, 'Retry from there').press('Enter');
  await expect(position(page)).toHaveText('5 January');
});

test('a worksheet prints on one page and its key on a second, on A4 and on Letter', async ({
  page,
}) => {
  const games = [
    link('days', '', { leap: true, target: { day: 30, month: 12 }, last: 'loses' }),
    link('nim', '', { skulls: 50, toss: [1, 3, 4] }),
    link('nim', '', { skulls: [1, 3, 5, 7], toss: [1, 3, 4] }),
    link('nim', '', { skulls: [1, 1, 1, 23, 24], toss: [1, 2, 4, 6, 8, 9], last: 'wins' }),
    link('nim', '', { skulls: [10, 10, 10, 10, 10], toss: 'any' }),
  ];
  for (const game of games) {
    await page.goto(game.replace('#', '#/worksheet/'));
    await expect(page.getByText('Key:')).toBeVisible();
    await settle(page);
    for (const format of ['A4', 'Letter']) {
      const pdf = await page.pdf({
        format,
        path: test.info().outputPath(`${games.indexOf(game)}-${format}.pdf`),
      });
      expect(pdf.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(2);
    }
  }
});
