import { closeSync, constants, openSync } from 'node:fs';
import { spawn } from '@lydell/node-pty';
import xterm from '@xterm/headless';
import { expect, onTestFinished, vi } from 'vitest';
import { scriptOf, type Runnable } from './commands.ts';

const PATIENCE = { timeout: 30_000, interval: 10 };

/** A terminal's window, which turns what a program writes into what a person would see. */
export function createWindow(cols = 80, rows = 24) {
  const window = new xterm.Terminal({ cols, rows, convertEol: true, allowProposedApi: true });
  const linesFrom = (first: number) => {
    const { active } = window.buffer;
    const lines = Array.from({ length: active.length - first }, (_, row) =>
      active
        .getLine(first + row)
        ?.translateToString(true, 0, window.cols)
        .trimEnd(),
    );
    return lines.join('\n');
  };
  return Object.assign(window, {
    inSight: () => linesFrom(window.buffer.active.baseY),
    withScrollback: () => linesFrom(0),
  });
}

/** Runs a built command in a real pseudo-terminal. */
export function openTerminal(command: Runnable, args: string[], env = {}, cols = 80, rows = 24) {
  const terminal = spawn(process.execPath, [scriptOf(command), ...args], {
    cols,
    rows,
    env: { ...process.env, TERM: 'xterm-256color', ...env },
  });
  onTestFinished(() => terminal.kill());
  if (process.platform === 'linux') {
    // Once nobody has the program's end open, Node reads only 4,095 more bytes of its output.
    const held = openSync(Reflect.get(terminal, 'ptsName'), constants.O_NOCTTY);
    onTestFinished(() => closeSync(held));
  }
  const window = createWindow(cols, rows);
  let screen = '';
  let read = 0;
  terminal.onData((text) => {
    screen += text;
    window.write(text);
  });

  return {
    /** All that was written, escape codes included. */
    screen: () => screen,
    window,
    status: new Promise((resolve) =>
      terminal.onExit(({ exitCode }) => window.write('', () => resolve(exitCode))),
    ),
    /** Waits for text that has not been waited for yet, then types. */
    async answer(prompt: string, keys: string) {
      await vi.waitUntil(() => screen.includes(prompt, read), PATIENCE);
      read = screen.indexOf(prompt, read) + prompt.length;
      terminal.write(keys);
    },
    /** Waits until the window shows this, then types. */
    async see(text: string | RegExp, keys = '') {
      const shows = (all: string) =>
        typeof text === 'string' ? all.includes(text) : text.test(all);
      await vi
        .waitUntil(() => shows(window.inSight()), PATIENCE)
        .catch(() => expect(window.inSight()).toMatch(text));
      terminal.write(keys);
    },
    resize(newCols: number, newRows: number) {
      window.resize(newCols, newRows);
      terminal.resize(newCols, newRows);
    },
  };
}
