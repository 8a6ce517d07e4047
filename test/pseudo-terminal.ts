import { spawn } from '@lydell/node-pty';
import { onTestFinished, vi } from 'vitest';
import { scriptOf, type CommandName } from './commands.ts';

/** Runs a built command in a real pseudo-terminal. */
export function openTerminal(command: CommandName, args: string[], env = {}, cols = 80, rows = 40) {
  const terminal = spawn(process.execPath, [scriptOf(command), ...args], {
    cols,
    rows,
    env: { ...process.env, TERM: 'xterm-256color', ...env },
  });
  onTestFinished(() => terminal.kill());
  let screen = '';
  let read = 0;
  terminal.onData((text) => (screen += text));

  return {
    screen: () => screen,
    status: new Promise((resolve) => terminal.onExit(({ exitCode }) => resolve(exitCode))),
    /** Waits for text that has not been waited for yet, then types. */
    async answer(prompt: string, keys: string) {
      await vi.waitUntil(() => screen.includes(prompt, read), { timeout: 30_000, interval: 10 });
      read = screen.indexOf(prompt, read) + prompt.length;
      terminal.write(keys);
    },
  };
}
