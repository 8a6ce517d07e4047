import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser, Page } from '@playwright/test';
import {
  computerMove,
  days,
  makeLink,
  makeRecordFile,
  newRecord,
  nim,
  replay,
  type Game,
  type Match,
} from 'last-move';
import { inBrowser } from './browser.ts';
import { node, ratio, scratch, scriptOf, type Figure } from './measure.ts';

const ROUNDS = 11;
const COUNTS = [100, 1000, 10_000];

/** A finished game of random moves. Half are Days, and half are Nim on a pile of 5 to 50. */
function finishedGame(seed: number): Match {
  const [game, setup]: [Game, object] = seed % 2 ? [days, {}] : [nim, { skulls: 5 + (seed % 46) }];
  let match = replay(game, { ...newRecord(game, setup, seed), id: `game${seed}` });
  while (!match.winner)
    match = replay(game, { ...match.record, moves: [...match.record.moves, computerMove(match)] });
  return match;
}

/** Times a job for each count in turn, and compares the larger counts with the smallest. */
async function compare(
  name: string,
  jobs: (() => Promise<number> | number)[],
  limits: number[] = [],
): Promise<Figure[]> {
  const times = jobs.map((): number[] => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, job] of jobs.entries()) times[index]?.push(await job());
  }
  const [few = [], many = [], most = []] = times;
  return [
    ratio(`${name}, 1,000 games / 100`, limits[0], many, few),
    ratio(`${name}, 10,000 games / 100`, limits[1], most, few),
  ];
}

function inTerminal(games: Match[]): () => number {
  const home = join(scratch, `scores-${games.length}`);
  mkdirSync(join(home, 'games'), { recursive: true });
  for (const [index, game] of games.entries())
    writeFileSync(join(home, 'games', `${index}.json`), makeRecordFile(game));
  return () => {
    const start = performance.now();
    node([scriptOf('last-move'), 'scores'], { env: { ...process.env, LAST_MOVE_HOME: home } });
    return performance.now() - start;
  };
}

const WATCH_FOR_SCORES = `
  window.shown = new Promise((resolve) => new MutationObserver(() => {
    if (document.querySelector('.saved-games li')) requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
  }).observe(document, { childList: true, subtree: true }));`;

/** From the start of a reload to the frame that shows the scores. */
async function inPage(
  browser: Browser,
  address: string,
  games: Match[],
): Promise<() => Promise<number>> {
  const page: Page = await browser.newPage({ serviceWorkers: 'block' });
  await page.addInitScript(WATCH_FOR_SCORES);
  await page.goto(`${address}#/scores`);
  const items = games.map((game, index) => [
    `last-move/game/${index}`,
    JSON.stringify({ savedAt: index, link: makeLink(game) }),
  ]);
  await page.evaluate(
    `for (const [key, text] of ${JSON.stringify(items)}) localStorage.setItem(key, text)`,
  );
  return async () => {
    await page.reload();
    return page.evaluate<number>('shown');
  };
}

export function scores(): Promise<Figure[]> {
  const games = Array.from({ length: Math.max(...COUNTS) }, (_, seed) => finishedGame(seed));
  const lists = COUNTS.map((count) => games.slice(0, count));
  return inBrowser(async (browser, address) => [
    ...(await compare(
      'The Scores page',
      await Promise.all(lists.map((list) => inPage(browser, address, list))),
      [1.75, 5],
    )),
    ...(await compare('last-move scores', lists.map(inTerminal))),
  ]);
}
