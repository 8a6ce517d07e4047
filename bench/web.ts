import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { gzipSync } from 'node:zlib';
import { chromium, type Browser, type Page } from '@playwright/test';
import { HOW_TO_GET_CHROMIUM, findChromium } from '../scripts/chromium.js';
import { median, ratio, scriptOf, type Figure } from './measure.ts';

const MOVES = 25;
const THROTTLING = 4;

// Text, because the page must get it without the helpers that a TypeScript loader adds.
const INSTRUMENTS = `
  const onEntries = (options, take) =>
    new PerformanceObserver((list) => list.getEntries().forEach(take)).observe(options);
  const pieces = () => document.querySelectorAll('.tokens .token, .skull-place:not(.tossed)').length;
  window.shift = 0;
  onEntries({ type: 'layout-shift' }, ({ value }) => (shift += value));

  // Event Timing is the browser's own click to paint. It reports nothing under 16 ms, one frame.
  onEntries({ type: 'event', durationThreshold: 16 }, ({ name, duration }) => {
    if (name === 'click') click.paint = duration;
  });
  addEventListener('pointerup', ({ timeStamp }) => {
    const before = pieces();
    window.click = { paint: 16, timeStamp };
    requestAnimationFrame(() => (click.showsMove = pieces() !== before));
  }, true);
  new MutationObserver(() => requestAnimationFrame(() => setTimeout(() => {
    click.words ??= performance.now() - click.timeStamp;
  }))).observe(document.querySelector('.commentary'), { childList: true });

  const empty = document.querySelector('.page-heading').appendChild(document.createElement('button'));
  Object.assign(empty, { id: 'empty', className: 'button', textContent: 'Empty' });
  Object.assign(empty.style, { position: 'absolute', left: '60%' });`;

interface Click {
  paint: number;
  /** The frame that was timed had the token placed, or the skull tossed. */
  showsMove: boolean;
  /** Until the words and buttons had caught up too. */
  words: number;
}

interface Game {
  name: string;
  link: string;
  selector(move: number): string;
  /** Long enough for the computer's answer and all animation to end. */
  rest: number;
}

const GAMES: Game[] = [
  {
    name: 'Days',
    link: '1.days.1.0..e30',
    // A staircase: each move changes a whole row or column of reachable dates.
    selector(index) {
      const month = Math.min(12, 1 + Math.ceil(index / 2));
      return `[data-date="${index + 3 - month}/${month}"]`;
    },
    rest: 500,
  },
  {
    name: 'Nim',
    link: `1.nim.1.0..${Buffer.from('{"skulls":50,"first":"human"}').toString('base64url')}`,
    selector: () => 'text=Toss 1',
    rest: 2200,
  },
];

async function timeClick(page: Page, selector: string, rest: number): Promise<Click> {
  // The pointer arrives first, as a person's does, so that painting the hover is not timed.
  await page.hover(selector);
  await page.waitForTimeout(100);
  await page.mouse.down();
  await page.mouse.up();
  await page.waitForTimeout(rest);
  return page.evaluate('click');
}

async function moveFigures(browser: Browser, address: string, game: Game): Promise<Figure[]> {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  await page.goto(`${address}#${game.link}`, { waitUntil: 'networkidle' });
  await page.evaluate(INSTRUMENTS);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: THROTTLING });

  const [moves, empties]: [Click[], Click[]] = [[], []];
  const isOver = (): Promise<boolean> => page.getByRole('button', { name: 'Review' }).isVisible();
  while (moves.length < MOVES && !(await isOver())) {
    empties.push(await timeClick(page, '#empty', 300));
    moves.push(await timeClick(page, game.selector(moves.length), game.rest));
  }
  if (!moves.every(({ showsMove }) => showsMove)) throw new Error('A timed frame showed no move.');
  const paints = (clicks: Click[]): number[] => clicks.map(({ paint }) => paint);
  const shift = await page.evaluate<number>('shift');
  await page.close();
  return [
    ratio(`${game.name}: click to paint / an empty button`, 2, paints(moves), paints(empties)),
    {
      name: `${game.name}: click to the words and buttons`,
      value: median(moves.map(({ words }) => words)),
      unit: ' ms',
    },
    { name: `${game.name}: layout shift`, value: shift, unit: '', limit: 0 },
  ];
}

async function firstLoad(browser: Browser, address: string): Promise<Figure> {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  const scripts: Promise<Buffer>[] = [];
  page.on('response', (response) => {
    if (response.request().resourceType() === 'script') scripts.push(response.body());
  });
  await page.goto(`${address}#/days`, { waitUntil: 'networkidle' });
  const bytes = (await Promise.all(scripts)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  await page.close();
  return { name: 'First-load script, gzipped', value: bytes / 1000, unit: ' kB', limit: 110 };
}

export async function web(): Promise<Figure[]> {
  const executablePath = findChromium();
  if (!executablePath) throw new Error(HOW_TO_GET_CHROMIUM);
  const browser = await chromium.launch({ executablePath });
  const server = spawn(process.execPath, [
    scriptOf('last-move'),
    'web',
    '--port',
    '0',
    '--no-open',
  ]);
  try {
    const address = String(await once(server.stdout, 'data')).trim();
    const figures = [await firstLoad(browser, address)];
    for (const game of GAMES) figures.push(...(await moveFigures(browser, address, game)));
    return figures;
  } finally {
    server.kill();
    await browser.close();
  }
}
