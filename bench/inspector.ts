import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser } from '@playwright/test';
import { serveInspector } from 'last-move/inspect/server';
import { assign, createActor, createMachine, type AnyStateMachine } from 'xstate';
import { largeChart } from '../packages/inspector/test/large-chart.ts';
import { root } from '../scripts/workspace.js';
import { inBrowser } from './browser.ts';
import { node, race, ratio, scratch, type Figure } from './measure.ts';

const EVENTS = 10_000;

// Text, because the page must get it without the helpers that a TypeScript loader adds.
const WATCH_TASKS = `
  window.longestTask = 0;
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) longestTask = Math.max(longestTask, duration);
  }).observe({ type: 'longtask' });`;

async function drawing(browser: Browser, states: number, limit: number): Promise<Figure[]> {
  const { address, inspect, close } = await serveInspector();
  createActor(largeChart(states), { inspect }).start();
  const page = await browser.newPage({ bypassCSP: true });
  await page.addInitScript(WATCH_TASKS);
  const start = performance.now();
  await page.goto(address);
  await page.waitForFunction('document.querySelector(".state.active")');
  const seconds = (performance.now() - start) / 1000;
  await page.waitForTimeout(500);
  const longestTask = await page.evaluate<number>('longestTask');
  await page.close();
  close();
  return [
    { name: `Drawing a chart of ${states} states`, value: seconds, unit: ' s', limit },
    { name: "The page's longest task meanwhile", value: longestTask, unit: ' ms', limit: 500 },
  ];
}

async function costOfAnEvent(): Promise<Figure> {
  const count = assign({ count: ({ context }) => (context as { count: number }).count + 1 });
  const chart: AnyStateMachine = createMachine({
    context: { count: 0, name: 'switch', recent: [1, 2, 3] },
    initial: 'off',
    states: { off: { on: { FLIP: 'on' } }, on: { entry: count, on: { FLIP: 'off' } } },
  });
  const { inspect, close } = await serveInspector();
  const flip = (options = {}): void => {
    const actor = createActor(chart, options).start();
    for (let sent = 0; sent < EVENTS; sent++) actor.send({ type: 'FLIP' });
  };
  const times = race(11, () => flip({ inspect }), flip);
  close();
  return ratio('10,000 events, inspected with no page open / bare', undefined, ...times);
}

/** How much the heap grows between the first tenth of a run and its end, after collecting garbage. */
function growth(name: string, actions: string, events: number): Figure {
  const script = join(scratch, 'inspected.mjs');
  const urlOf = (path: string): string => pathToFileURL(join(root, path)).href;
  writeFileSync(
    script,
    `import { serveInspector } from '${urlOf('packages/server/dist/public.js')}';
    import { createActor, createMachine, spawnChild, stopChild } from '${urlOf('node_modules/xstate/dist/xstate.cjs.mjs')}';
    const child = createMachine({ initial: 'a', states: { a: {} } });
    const { inspect } = await serveInspector();
    const actor = createActor(createMachine({ on: { GO: { actions: ${actions} } } }), { inspect }).start();
    async function heapAfter(count) {
      for (let sent = 0; sent < count; sent++) actor.send({ type: 'GO', sent });
      await new Promise(setImmediate);
      gc();
      return process.memoryUsage().heapUsed;
    }
    const early = await heapAfter(${events / 10});
    console.error((await heapAfter(${events * 0.9})) - early);`,
  );
  const value = Number(node(['--expose-gc', script])) / 1e6;
  return { name: `Growth of the heap over ${name}`, value, unit: ' MB', limit: 2 };
}

export async function inspector(): Promise<Figure[]> {
  const drawings = await inBrowser(async (browser) => [
    ...(await drawing(browser, 50, 2)),
    ...(await drawing(browser, 300, 5)),
  ]);
  // Each child has an id of its own, and is stopped when the next one comes.
  const replaceChild = `[stopChild(({ event }) => 'c' + (event.sent - 1)), spawnChild(child, { id: ({ event }) => 'c' + event.sent })]`;
  return [
    ...drawings,
    await costOfAnEvent(),
    growth('100,000 events', '[]', 100_000),
    growth('10,000 spawned actors', replaceChild, 10_000),
  ];
}
