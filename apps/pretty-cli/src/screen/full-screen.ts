import { once } from 'node:events';
import { Writable, type Readable } from 'node:stream';
import { TextPrompt, isCancel } from '@clack/core';
import { clip } from './wrapping.ts';
import { suspend, type RunPrompt } from './run-prompt.ts';
import { GoingBack, USUAL_SIZE, type DrawFrame, type FullScreen, type Size } from './screen.ts';
import type { Keyboard } from './type-ahead.ts';

export type Display = Writable & { columns?: number; rows?: number };

// The terminal's second screen, as editors use it. The scrollback is untouched when it closes.
const OPEN = '\u001b[?1049h\u001b[?25l';
const CLOSE = '\u001b[?25h\u001b[?1049l';
const CLEAR_LINE = '\u001b[2K';
const goToRow = (row: number): string => `\u001b[${row + 1};1H`;
const nowhere = (): Writable => new Writable({ write: (_chunk, _encoding, done) => done() });

function createPrompt(
  input: Readable,
  signal: AbortSignal,
  show: (line: string, cursor: number) => void,
): TextPrompt {
  const prompt = new TextPrompt({
    input,
    signal,
    output: nowhere(),
    render() {
      show(this.userInput, this.cursor);
      return '';
    },
  });
  // Any keys that are left are for the next prompt.
  prompt.on('finalize', () => input.destroy());
  return prompt;
}

/**
 * clack edits the typed line, and says when to draw. Its own drawing is thrown away, because that
 * ends each answer with a newline, which would scroll, and loses its place when the window shrinks.
 * The `notice` stays in sight under every frame.
 */
export function openFullScreen(
  keyboard: Keyboard,
  display: Display,
  run: RunPrompt,
  notice?: string,
): Omit<FullScreen, 'takeWarnings' | 'forgetKeys'> & { close(): void } {
  const notices = notice ? [` ${notice}`] : [];
  const size = (): Size => ({
    width: display.columns ?? USUAL_SIZE.width,
    height: Math.max(1, (display.rows ?? USUAL_SIZE.height) - notices.length),
  });
  let frame = (): string[] => [];
  let painted: string[] = [];

  /** Writes only the rows that have changed. */
  function paint(): void {
    const { width, height } = size();
    const lines = [...frame(), ...notices.map((line) => clip(line, width - 1))];
    const rows = Array.from({ length: height + notices.length }, (_, row) => lines[row] ?? '');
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

  async function readLine(
    draw: DrawFrame,
    onKey: (key: string, size: Size) => void,
  ): Promise<string> {
    let typed = '';
    async function edit(input: Readable, signal: AbortSignal): Promise<string | symbol> {
      const prompt = createPrompt(input, signal, (line, cursor) => show(draw, line, cursor));
      prompt.on('key', (_, { name = '' }) => {
        typed = prompt.userInput;
        if (typed === '?') prompt.state = 'submit';
        // Once there is text, the arrows move the cursor in it.
        else if (!typed || name === 'tab') onKey(name, size());
      });
      return (await prompt.prompt()) ?? '';
    }
    try {
      return await run(edit, { onSuspend, isEnterBare: () => typed === '' });
    } catch (error) {
      // Escape clears the line before it goes back.
      if (error instanceof GoingBack && typed) return readLine(draw, onKey);
      throw error;
    }
  }

  function readKey(draw: DrawFrame): Promise<string> {
    async function listen(input: Readable, signal: AbortSignal): Promise<string | symbol> {
      const prompt = createPrompt(input, signal, () => show(draw));
      let pressed = '';
      prompt.on('key', (text, { name }) => {
        pressed = name ?? text ?? '';
        prompt.state = 'submit';
      });
      const outcome = await prompt.prompt();
      return isCancel(outcome) ? outcome : pressed;
    }
    return run(listen, { onSuspend, isEnterBare: () => true });
  }

  open();
  return {
    readLine,
    readKey,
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
