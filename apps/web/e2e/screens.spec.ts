import { expect } from '@playwright/test';
import { CHART, link, test } from './app.ts';
import { arrive, type Way } from './arrive.ts';
import { expectAccessible } from './axe.ts';
import { layoutFaults } from './layout.ts';
import { reachFaults } from './reach.ts';

const LONG_NAMES = { names: ['Maximiliana Wollstonecraft-Featherstone', 'W'.repeat(40)] };
const ROWS = { skulls: [13, 13, 13, 10, 1], toss: 'any', first: 'human' };
const MARIENBAD = { skulls: [1, 3, 5, 7], toss: 'any', first: 'human' };
const FIRST_STEP = { start: { day: 15, month: 10 }, opponent: 'computer' };
const FRIENDS = { names: ['Ann', 'Bo'] };
const under = (place: string, address: string) => address.replace('#', `#/${place}/`);

const SCREENS: [name: string, ...way: Way][] = [
  ['the offer to keep progress', '#/', [], 'Keep your progress'],
  ['home', '#/', [], 'day streak'],
  ['the ladder', '#/ladder/nim', [], 'Marienbad'],
  ['the first move of Days', link('days', '', { last: 'loses' }), [], '31 December loses'],
  [
    'Days with the map and a hint',
    link('days', 'd5m10'),
    ['Map', 'Hint', 'Hint', 'Hint'],
    'Hint 3',
  ],
  ['Days with long names and a refusal', link('days', 'd28m9', LONG_NAMES), [['5/2']], 'either'],
  ['Days, won on the ladder', link('days', 'd16d31', FIRST_STEP), [['dec']], 'Next: Simple'],
  ['Days, won', link('days', 'd31m12', LONG_NAMES), [], 'Play again'],
  ["a friend's link", link('days', 'd28', FRIENDS), [['nov']], "Ann's turn"],
  ['an older link', link('days', 'd28', FRIENDS), [], 'lost nothing'],
  ['a link with different moves', link('days', 'd28m10', FRIENDS), [], 'Keep both'],
  [
    'a refused set-up',
    link('days', 'd2'),
    ['New game', ['Start date', '31 nov']],
    'November has 30',
  ],
  ['house rules', link('nim', '', { toss: [1, 4], first: 'human' }), ['New game'], 'Tosses'],
  ['the story', link('nim', '', { first: 'human' }), [], 'Skip the story'],
  ['the menu', link('nim', 't2'), ['More'], 'Messages'],
  ['the rules', link('nim', 't2'), ['Rules'], 'walking holiday'],
  ['sharing', link('nim', 't2'), ['Share'], 'Download'],
  [
    'Nim with 50 skulls',
    link('nim', '', { skulls: 50, first: 'human' }),
    ['Skip the story', 'Map'],
    'To win, leave',
  ],
  ['the Nim options', link('nim', 't2'), ['Options', ['x']], 'whole number'],
  ['Nim, won', link('nim', 't2'), [['2']], 'Second helping'],
  ['Nim, lost', link('nim', 't2'), [['3']], 'where it went wrong'],
  ['Nim in rows', link('nim', '', ROWS), ['Hint'], 'Hint 1'],
  ['the map of rows', link('nim', '', MARIENBAD), ['Map'], 'Paired'],
  ['a question for the row', link('nim', '', MARIENBAD), [['2']], 'From which row?'],
  ['Days with its statechart', link('days', 'd5'), [CHART, ['x']], 'not-a-date'],
  ['Nim with its statechart', link('nim', 't2'), [CHART, 'Hint'], 'Last event: HINT'],
  ['Marienbad with its statechart', link('nim', '', MARIENBAD), [CHART, 'Skull 1'], 'Timeline'],
  ['an ending with its statechart', link('nim', 't2'), [CHART, ['2']], 'Second helping'],
  [
    'the inspector dialog',
    link('nim', 't2'),
    [CHART, 'Open in Stately inspector'],
    'Nothing has been',
  ],
  [
    'a review of Days',
    under('review', link('days', 'd5m2m12d31')),
    ['Previous move', 'Show the better move'],
    'Move to 20',
  ],
  [
    'a review of Nim',
    under('review', link('nim', 't2t1t1')),
    ['Previous move', 'Map', 'Show the winning idea'],
    'To win, leave',
  ],
  ['a review that would count as help', under('review', link('days', 'd5')), [], 'is not over'],
  ['a game with limits', link('nim', '', { ...ROWS, without: ['map'] }), [], 'No map'],
  ['home, with that set-up and a game to continue', '#/', [], 'Start your set-up'],
  ['the scores', '#/scores', [['From a link', 'nonsense']], 'not a Last Move game'],
  ['a bad link', '#1.days', [], 'will not open'],
  ['the list of puzzles', '#/learn', [], 'Many rows'],
  ['a mistake in a puzzle', '#/puzzle/piles-2', [['1']], 'A mistake'],
  ['working Days out', under('backwards', link('days')), ['Safe', 'Safe'], 'Not quite'],
  ['working rows out', under('backwards', link('nim', '', ROWS)), ['Show'], 'too big'],
  ['a solved puzzle', '#/puzzle/one-1', [['1']], 'Next puzzle'],
  ['a solved puzzle of Days', '#/puzzle/one-5', [['dec']], 'Next puzzle'],
  ['Nim for three', '#/learn', ['Nim for three players'], 'gang up'],
  [
    'a link for a class',
    under('class', link('nim', '', { without: ['map'] })),
    [],
    'The map is switched off',
  ],
  ['a worksheet', under('worksheet', link('nim')), [], 'Key: Nim'],
];

const SIZES = [
  { width: 320, height: 568, text: 100, axeIn: 'light' as const },
  { width: 568, height: 320, text: 100 },
  { width: 768, height: 1024, text: 100 },
  { width: 1366, height: 650, text: 100, axeIn: 'dark' as const },
  { width: 1920, height: 1080, text: 100 },
  { width: 320, height: 568, text: 200 },
  { width: 360, height: 640, text: 200 },
  { width: 568, height: 320, text: 200 },
  { width: 1366, height: 650, text: 200 },
];

const SAVED_GAME = JSON.stringify({
  savedAt: 1,
  link: link('days', 'd31m12', LONG_NAMES).replace('.1.0.', '.2.0.'),
});

for (const { width, height, text: percent, axeIn } of SIZES) {
  test(`every screen fits ${width} by ${height}, with text at ${percent}%${axeIn ? `, and is accessible in the ${axeIn} theme` : ''}`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ reducedMotion: 'reduce', colorScheme: axeIn });
    await page.addInitScript(
      (saved) => localStorage.setItem('last-move/game/1', saved),
      SAVED_GAME,
    );
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Page.enable');
    await devtools.send('Page.setFontSizes', { fontSizes: { standard: (16 * percent) / 100 } });

    await page.goto('/#/scores');

    for (const [name, ...way] of SCREENS) {
      await arrive(page, ...way);
      const isCramped = name.includes('statechart') && Math.min(width, height) < 400;
      const faults = [
        ...(await layoutFaults(page, percent === 100 && !isCramped)),
        ...(await reachFaults(page)),
      ];
      if (faults.length > 0) await page.screenshot({ path: test.info().outputPath(`${name}.png`) });
      expect.soft(faults, name).toEqual([]);
      if (axeIn) await expectAccessible(page, name);
    }
    await expect(page.locator('body')).toHaveCSS(
      'font-size',
      percent === 200 ? '32px' : /^(16|21\.12)px$/,
    );
  });
}

test('the checks notice each kind of fault', async ({ page }) => {
  await page.goto('/');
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
