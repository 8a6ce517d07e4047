import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chromium, type Browser } from '@playwright/test';
import { pathOf } from '../packages/testing/programs.js';
import { scriptOf } from './measure.ts';

export const linkTo = (game: string, setup: object, moves = ''): string =>
  `#1.${game}.1.0.${moves}.${Buffer.from(JSON.stringify(setup)).toString('base64url')}`;

/** Visits the built app, as `last-move web` serves it. */
export async function inBrowser<Result>(
  visit: (browser: Browser, address: string) => Promise<Result>,
): Promise<Result> {
  const browser = await chromium.launch({ executablePath: pathOf('Chromium') });
  const server = spawn(process.execPath, [
    scriptOf('last-move'),
    'web',
    '--port',
    '0',
    '--no-open',
  ]);
  try {
    return await visit(browser, String(await once(server.stdout, 'data')).trim());
  } finally {
    server.kill();
    await browser.close();
  }
}
