// Makes docs/images/terminal.png: photographs a game and a review in the built `last-move`.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { pathOf } from '../packages/testing/programs.js';
import { spawn } from '@lydell/node-pty';
import { chromium } from '@playwright/test';
import xterm from '@xterm/headless';

const COMMAND = fileURLToPath(new URL('../apps/pretty-cli/dist/last-move.cjs', import.meta.url));
const PICTURE = fileURLToPath(new URL('../docs/images/terminal.png', import.meta.url));
const SIZE = { cols: 80, rows: 24 };
const DOWN = '\u001b[B';

/** The keys are typed at once, and the picture is taken when the last words appear. */
const GAMES = [
  {
    args: 'days --level no-chance',
    keys: `6\rapril\rjuly\r${DOWN.repeat(2)}`,
    lastWords: 'Move to 26 September',
  },
  {
    args: 'review 2.nim.2.0.t1t2t1t3t1t3.12d9rxweshi.eyJza3VsbHMiOjEyLCJsZXZlbCI6Im5vLWNoYW5jZSIsImZpcnN0IjoiaHVtYW4ifQ',
    keys: '',
    lastWords: 'Better: Toss',
  },
];

const [PAPER, INK] = ['#2b2121', '#f6eedf'];
/** Black, red, green, yellow, blue, magenta, cyan, white and grey, in a terminal's order. */
const PALETTE = '#2b2121 #e8643f #93c954 #f3c552 #6ea8dc #e58fc8 #62c6bf #f6eedf #77737f'.split(
  ' ',
);

const STYLE = `
  body { display: flex; gap: 16px; width: max-content; margin: 0; }
  pre { margin: 0; padding: 14px 8px; border-radius: 10px; background: ${PAPER};
    font: 15px/17px 'DejaVu Sans Mono', Menlo, Consolas, monospace; }
  span { display: inline-block; width: 9px; }`;

/** @param {import('@xterm/headless').IBufferCell} cell */
function cellAsHtml(cell) {
  const colour = cell.isFgDefault() ? INK : PALETTE[cell.getFgColor()];
  const style = [
    cell.isInverse() ? `color: ${PAPER}; background: ${colour}` : `color: ${colour}`,
    cell.isBold() ? 'font-weight: bold' : '',
    cell.isDim() ? 'opacity: 0.55' : '',
  ];
  return `<span style="${style.join(';')}">&#${cell.getCode() || 32};</span>`;
}

/** @param {(typeof GAMES)[number]} game */
async function play({ args, keys, lastWords }) {
  const home = mkdtempSync(join(tmpdir(), 'last-move-'));
  const env = { ...process.env, TERM: 'xterm-256color', FORCE_COLOR: '1', LAST_MOVE_HOME: home };
  const program = spawn(process.execPath, [COMMAND, ...args.split(' ')], { ...SIZE, env });
  const window = new xterm.Terminal({ ...SIZE, allowProposedApi: true });
  program.onData((text) => window.write(text));
  const lines = () =>
    Array.from({ length: SIZE.rows }).flatMap((_, row) => window.buffer.active.getLine(row) ?? []);

  /** @param {string} words */
  async function waitFor(words) {
    const deadline = Date.now() + 30_000;
    while (!lines().some((line) => line.translateToString().includes(words))) {
      if (Date.now() > deadline) throw new Error(`last-move ${args} never showed "${words}".`);
      await setTimeout(50);
    }
  }

  try {
    await waitFor('Esc back');
    program.write(keys);
    await waitFor(lastWords);
    const rows = lines().map((line) =>
      Array.from({ length: SIZE.cols }).flatMap((_, column) => line.getCell(column) ?? []),
    );
    return `<pre>${rows.map((cells) => cells.map(cellAsHtml).join('')).join('\n')}</pre>`;
  } finally {
    program.kill();
    rmSync(home, { recursive: true, force: true });
  }
}

const windows = await Promise.all(GAMES.map(play));
const browser = await chromium.launch({ executablePath: pathOf('Chromium') });
try {
  const page = await browser.newPage({
    viewport: { width: 1600, height: 600 },
    deviceScaleFactor: 2,
  });
  await page.setContent(`<!doctype html><style>${STYLE}</style>${windows.join('')}`);
  await page.locator('body').screenshot({ path: PICTURE, omitBackground: true });
} finally {
  await browser.close();
}
