import { expect, type Page } from '@playwright/test';
import { button, link, settle, test } from './app.ts';
import { arrive } from './arrive.ts';
import { expectAccessible } from './axe.ts';
import { layoutFaults } from './layout.ts';
import { reachFaults } from './reach.ts';
import { SAVED_GAME, SCREENS } from './screens.ts';

// Each size arrives at each screen afresh, because what scrolls into sight is decided on arrival.
const SIZES = [
  { width: 320, height: 568, text: 100, axeIn: 'light' as const },
  { width: 1366, height: 650, text: 100, axeIn: 'dark' as const },
  { width: 568, height: 320, text: 100 },
  { width: 768, height: 1024, text: 100 },
  { width: 1920, height: 1080, text: 100 },
  { width: 320, height: 568, text: 200 },
  { width: 360, height: 640, text: 200 },
  { width: 568, height: 320, text: 200 },
  { width: 1366, height: 650, text: 200 },
];

const SMALL = 1 / 8;

/** `text` is the reader's text size, in per cent. */
async function openAt(page: Page, width: number, height: number, text: number) {
  await page.setViewportSize({ width, height });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Page.enable');
  await devtools.send('Page.setFontSizes', { fontSizes: { standard: (16 * text) / 100 } });
  await page.goto('/#/scores');
  await expect(page).toHaveTitle(/Scores/);
  return {
    /** The layout is the same at any scale, and a small picture is far quicker to paint. */
    paintAt: (scale: number) =>
      devtools.send('Emulation.setDeviceMetricsOverride', {
        width,
        height,
        scale,
        deviceScaleFactor: 1,
        mobile: false,
      }),
  };
}

for (const { width, height, text, axeIn } of SIZES) {
  test(`every screen fits ${width} by ${height}, with text at ${text}%${axeIn ? `, and is accessible in the ${axeIn} theme` : ''}`, async ({
    page,
  }) => {
    await page.emulateMedia({ reducedMotion: 'reduce', colorScheme: axeIn });
    await page.addInitScript(
      (saved) => localStorage.setItem('last-move/game/1', saved),
      SAVED_GAME,
    );
    const { paintAt } = await openAt(page, width, height, text);
    await paintAt(SMALL);

    for (const [name, ...way] of SCREENS) {
      await arrive(page, ...way);
      const isCramped = name.includes('statechart') && Math.min(width, height) < 400;
      const faults = [
        ...(await layoutFaults(page, text === 100 && !isCramped)),
        ...(await reachFaults(page)),
      ];
      if (faults.length > 0) {
        expect.soft(faults, name).toEqual([]);
        await paintAt(1);
        await page.screenshot({ path: test.info().outputPath(`${name}.png`) });
      }
      if (axeIn) await expectAccessible(page, name);
    }
    await expect(page.locator('body')).toHaveCSS(
      'font-size',
      text === 200 ? '32px' : /^(16|21\.12)px$/,
    );
  });
}

test('with large text, Work it out keeps its question, cell and answers in sight', async ({
  page,
}) => {
  await openAt(page, 320, 568, 200);
  await arrive(page, '#/backwards/days', ['Safe', 'Cross out'], 'Safe to leave 30 November?');
  for (const name of ['Not safe', 'Safe', 'Show', 'Cross out', 'Not safe']) {
    await button(page, name).press('Enter');
    await settle(page);
    expect(await layoutFaults(page, false), name).toEqual([]);
  }
});

test('Work it out keeps its cell in sight when its grid loses room', async ({ page }) => {
  await openAt(page, 320, 700, 100);
  await arrive(page, '#/backwards/days', [], 'Safe to leave 31 December?');
  await page.setViewportSize({ width: 320, height: 568 });
  await expect.poll(() => layoutFaults(page)).toEqual([]);
});

test("the scores keep a name's words whole in a wider font than this machine's", async ({
  page,
}) => {
  await openAt(page, 320, 568, 200);
  await arrive(
    page,
    link('days', 'd16d31', { opponent: 'computer', start: { day: 15, month: 10 } }),
    [['dec']],
    'Next',
  );
  await arrive(page, '#/scores', [], 'The computer');
  await page.locator('.standing dl').evaluate((score) => (score.style.letterSpacing = '0.12em'));
  expect(await layoutFaults(page, false)).toEqual([]);
});

test('the checks notice each kind of fault', async ({ page }) => {
  const { paintAt } = await openAt(page, 1280, 720, 100);
  await paintAt(SMALL);
  await arrive(page, link('days'), [['x']], 'not a date');
  for (const [style, fault] of [
    ['.panes { min-width: 2000px }', 'sideways'],
    ['.typed-answer input { translate: 0 900px }', 'focus is out of sight'],
    ['.stage-talk::after { content: ""; position: absolute; inset: 0 }', 'message is out of sight'],
    ['.turn { width: 20px; overflow: hidden; white-space: nowrap }', 'clipped'],
    ['.turn { width: 20px }', 'word is broken'],
    ['.stage-tools { position: relative !important; top: 900px }', 'fallen off'],
    ['.stage-tools::after { content: ""; position: fixed; inset: 0 }', 'does not reach "Undo"'],
    [
      '.stage-frame { overflow: hidden !important } .controls { margin-top: 900px }',
      'reach "Move"',
    ],
    ['.stage-frame::before { content: none !important } .controls { height: 900px }', 'is more'],
  ]) {
    await page.evaluate((css) => {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(css);
      document.adoptedStyleSheets = [sheet];
    }, style);
    expect([await layoutFaults(page), await reachFaults(page)].join()).toContain(fault);
  }
});
