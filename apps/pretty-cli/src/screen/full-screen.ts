import { once } from 'node:events';
import { Writable } from 'node:stream';
import { TextPrompt, isCancel } from '@clack/core';
import { suspend, type RunPrompt } from './run-prompt.ts';
import type { DrawFrame, FullScreen, Size } from './screen.ts';
import type { Keyboard } from './type-ahead.ts';

export type Display = Writable & { columns?: number; rows?: number };

// The terminal's second screen, as editors use it. The scrollback is untouched when it closes.
const OPEN = '\u001b[?1049h\u001b[?25l';
const CLOSE = '\u001b[?25h\u001b[?1049l';
const CLEAR_LINE = '\u001b[2K';
const goToRow = (row: number): string => `\u001b[${row + 1};1H`;
const nowhere = (): Writable => new Writable({ write: (_chunk, _encoding, done) => done() });

/**
 * clack edits the typed line, and says when to draw. Its own drawing is thrown away, because that
 * ends each answer with a newline, which would scroll, and loses its place when the window shrinks.
 */
export function openFullScreen(
  keyboard: Keyboard,
  display: Display,
  run: RunPrompt,
): Omit<FullScreen, 'takeWarnings'> & { close(): void } {
  const size = (): Size => ({ width: display.columns || 80, height: display.rows || 24 });
  let frame = (): string[] => [];
  let painted: string[] = [];

  /** Writes only the rows that have changed. */
  function paint(): void {
    const lines = frame();
    const rows = Array.from({ length: size().height }, (_, row) => lines[row] ?? '');
    const changes = rows.map((line, row) =>
      line === painted[row] ? '' : goToRow(row) + CLEAR_LINE + line,
    );
    painted = rows;
    display.write(changes.join(''));
  }

  function paintAfresh(): void {
    painted = [];
    paint();
  }

  function open(): void {
    painted = [];
    keyboard.setRawMode?.(true);
    display.on('resize', paintAfresh).write(OPEN);
    // Even a crash must give the terminal back.
    process.on('exit', close);
  }

  function close(): void {
    process.off('exit', close);
    display.off('resize', paintAfresh).write(CLOSE);
    keyboard.setRawMode?.(false);
  }

  function onSuspend(): void {
    close();
    suspend();
    open();
  }

  function show(draw: DrawFrame, typed = '', cursor = 0): void {
    frame = () => draw(size(), [typed.slice(0, cursor), typed.slice(cursor)]);
    paint();
  }

  open();
  return {
    readLine: (draw, onKey) =>
      run<string>(
        async (input, signal) => {
          const prompt = new TextPrompt({
            input,
            signal,
            output: nowhere(),
            render() {
              show(draw, this.userInput, this.cursor);
              return '';
            },
          });
          // Once there is text, the arrows move the cursor in it.
          prompt.on('key', (_, { name = '' }) => {
            if (!prompt.userInput || name === 'tab') onKey(name, size());
          });
          return (await prompt.prompt()) ?? '';
        },
        { onSuspend },
      ),
    readKey: (draw) =>
      run<string>(
        async (input, signal) => {
          const prompt = new TextPrompt({ input, signal, output: nowhere(), render: () => '' });
          let pressed = '';
          prompt.on('key', (_, { name = '' }) => {
            pressed = name;
            prompt.state = 'submit';
          });
          show(draw);
          const outcome = await prompt.prompt();
          return isCancel(outcome) ? outcome : pressed;
        },
        { onSuspend },
      ),
    showUntil: (draw, done) =>
      run<void>(
        async (_, signal) => {
          show(draw);
          await Promise.race([done, once(signal, 'abort')]);
        },
        { onSuspend, isPause: true },
      ),
    close,
  };
}
