import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chromium, type Browser } from '@playwright/test';
import { HOW_TO_GET_CHROMIUM, findChromium } from '../scripts/chromium.js';
import { scriptOf, type Figure } from './measure.ts';

export const linkTo = (game: string, setup: object): string =>
  `#1.${game}.1.0..${Buffer.from(JSON.stringify(setup)).toString('base64url')}`;

/** Measures the built app, as `last-move web` serves it. */
export async function inBrowser(
  measure: (browser: Browser, address: string) => Promise<Figure[]>,
): Promise<Figure[]> {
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
    return await measure(browser, String(await once(server.stdout, 'data')).trim());
  } finally {
    server.kill();
    await browser.close();
  }
}
