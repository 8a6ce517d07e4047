import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Browser, Page } from '@playwright/test';
import { build, type Rolldown } from 'vite';
import { root } from '../scripts/workspace.js';
import { inBrowser, linkTo } from './browser.ts';
import { ratio, type Figure } from './measure.ts';

const MOVES = 21;
const THROTTLING = 4;

interface Game {
  name: string;
  link: string;
  /** Does what comes before the click that moves, and returns that click's target. */
  prepare(page: Page, move: number): Promise<string>;
  /** Long enough for the computer's answer and all animation to end. */
  rest: number;
}

/** The first skull is the most work, since another must slide into its place. */
async function liftFirstSkull(page: Page): Promise<string> {
  await page.click('[aria-label="Skull 1"] >> nth=0');
  await page.waitForTimeout(300);
  return '.toss button';
}

const GAMES: Game[] = [
  {
    name: 'Days',
    link: linkTo('days', {}),
    // A staircase: each move changes a whole row or column of reachable dates.
    prepare: (_, index) => Promise.resolve(`.later-${index % 2 ? 'months' : 'days'} .key >> nth=0`),
    rest: 600,
  },
  {
    name: 'Nim',
    link: linkTo('nim', { skulls: 50, first: 'human' }),
    prepare: liftFirstSkull,
    rest: 2200,
  },
];

interface TraceEvent {
  name: string;
  ts: number;
  dur?: number;
  args?: { data?: { type?: string } };
}

async function openThrottled(browser: Browser): Promise<Page> {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: THROTTLING });
  return page;
}

/** A page with nothing but a React button that counts its clicks. */
async function openBaseline(browser: Browser): Promise<Page> {
  const { output } = (await build({
    configFile: false,
    logLevel: 'silent',
    root: join(root, 'apps', 'web'),
    build: {
      write: false,
      rolldownOptions: { input: join(root, 'apps', 'web', 'test', 'baseline-button.ts') },
    },
  })) as Rolldown.RolldownOutput;
  const page = await openThrottled(browser);
  await page.addScriptTag({ type: 'module', content: output[0].code });
  return page;
}

/** What the browser did in the given time after a click, in order. */
async function traceClick(
  browser: Browser,
  page: Page,
  selector: string,
  milliseconds: number,
): Promise<TraceEvent[]> {
  // The pointer arrives first, as a person's does, so that painting the hover is not timed.
  await page.hover(selector);
  await page.mouse.down();
  await browser.startTracing(page, {
    categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline'],
  });
  await page.mouse.up();
  await page.waitForTimeout(milliseconds);
  const { traceEvents } = JSON.parse(String(await browser.stopTracing())) as {
    traceEvents: TraceEvent[];
  };
  return traceEvents.toSorted((a, b) => a.ts - b.ts);
}

/** From the start of the click's handling to the commit of the frame that follows. */
async function timeClick(
  browser: Browser,
  page: Page,
  selector: string,
  rest: number,
): Promise<number> {
  const events = await traceClick(browser, page, selector, 300);
  await page.waitForTimeout(rest - 300);
  const click = events.find(
    ({ name, args }) => name === 'EventDispatch' && args?.data?.type === 'click',
  );
  const commit = events.find(({ name, ts }) => name === 'Commit' && ts > (click?.ts ?? Infinity));
  if (!click || !commit) throw new Error('The trace has no click, or no frame after it.');
  return (commit.ts + (commit.dur ?? 0) - click.ts) / 1000;
}

// Text, because the page must get it without the helpers that a TypeScript loader adds.
const WATCH_WORDS = `
  window.lateWords = 0;
  addEventListener('click', ({ target }) => {
    if (target.closest('.skull-place')) return;
    const words = () => document.querySelector('.commentary').firstChild;
    const before = words();
    requestAnimationFrame(() => (lateWords += words() === before));
  }, true);`;

async function skipAnyStory(page: Page): Promise<void> {
  await page.locator('.stage').waitFor();
  const skip = page.getByRole('button', { name: 'Skip the story' });
  if (await skip.isVisible()) await skip.press('Enter');
}

async function clickFigure(browser: Browser, address: string, game: Game): Promise<Figure> {
  const [baseline, page] = [await openBaseline(browser), await openThrottled(browser)];
  await page.goto(address + game.link, { waitUntil: 'networkidle' });
  await skipAnyStory(page);
  await page.evaluate(WATCH_WORDS);
  const [moves, counts]: [number[], number[]] = [[], []];
  while (moves.length < MOVES && !(await page.locator('.ending').isVisible())) {
    counts.push(await timeClick(browser, baseline, 'button', 300));
    moves.push(await timeClick(browser, page, await game.prepare(page, moves.length), game.rest));
  }
  if (await page.evaluate('lateWords')) throw new Error('A timed frame lacked its words.');
  await Promise.all([baseline.close(), page.close()]);
  return ratio(`${game.name}: click to the whole frame / a React button`, 3, moves, counts);
}

/** The most positions that fifty skulls can make, and the level that thinks the longest. */
async function longestThought(browser: Browser, address: string): Promise<Figure> {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  await page.goto(
    address +
      linkTo('nim', { skulls: [4, 7, 10, 13, 16], toss: 'any', first: 'human', level: 'cunning' }),
  );
  await skipAnyStory(page);
  await page.waitForTimeout(1000);
  const events = await traceClick(browser, page, await liftFirstSkull(page), 2000);
  await page.close();
  // The computer chooses its move when the timer of its pause ends.
  const timers = events.flatMap(({ name, dur = 0 }) => (name === 'TimerFire' ? dur : []));
  if (timers.length === 0) throw new Error('The trace has no reply from the computer.');
  return { name: "The computer's longest thought", value: Math.max(...timers) / 1000, unit: ' ms' };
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
  return { name: 'First-load script, gzipped', value: bytes / 1000, unit: ' kB', limit: 140 };
}

export function web(): Promise<Figure[]> {
  return inBrowser(async (browser, address) => {
    const figures = [await firstLoad(browser, address), await longestThought(browser, address)];
    for (const game of GAMES) figures.push(await clickFigure(browser, address, game));
    return figures;
  });
}
