import type { Key } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import { styleText } from 'node:util';
import {
  S_BAR,
  intro,
  isCancel,
  log,
  outro,
  select,
  text,
  updateSettings,
  type Option,
} from '@clack/prompts';
import type { Choice } from '@last-move/engine';
import { wrapAnsi } from 'fast-wrap-ansi';
import { Leaving, columnsOf, type Screen, type Tone } from './screen.ts';
import { keepTypeAhead, type Keyboard } from './type-ahead.ts';

const GUTTER = 3;
const CTRL_D = '\u0004';
const SUSPENDED = -1;
const EXIT_INTERRUPTED = 130;
const EXIT_TERMINATED = 143;

const LOGGERS: Record<Tone, typeof log.info> = {
  plain: (message, options) => log.message(message, options),
  refusal: log.warn,
  coach: log.info,
  result: log.success,
};

export function createClackScreen(
  keyboard: Keyboard,
  output: Writable & { columns?: number; rows?: number },
): Screen {
  const withKeys = keepTypeAhead(keyboard);
  const width = (): number => columnsOf(output) - GUTTER;
  const wrap = (paragraph: string): string => wrapAnsi(paragraph, width(), { hard: true });

  /** clack never settles on a signal or a closed input, and cannot tell Ctrl+C from Escape. */
  async function settle<Value>(
    prompt: (input: Readable, signal: AbortSignal) => Promise<Value | symbol>,
  ): Promise<Value> {
    const controller = new AbortController();
    let status = 0;
    const abortWith = (code: number) => (): void => {
      status = code;
      controller.abort();
    };
    const [onEnd, onInterrupt, onTerminate] = [
      abortWith(0),
      abortWith(EXIT_INTERRUPTED),
      abortWith(EXIT_TERMINATED),
    ];
    const onKey = (_: string, { ctrl, name }: Key): void => {
      if (ctrl && name === 'c') status = EXIT_INTERRUPTED;
    };

    keyboard.on('end', onEnd);
    process.on('SIGINT', onInterrupt).on('SIGTERM', onTerminate);
    const value = await withKeys(
      (keys) => prompt(keys.on('keypress', onKey), controller.signal),
      abortWith(SUSPENDED),
    );
    keyboard.off('end', onEnd);
    process.off('SIGINT', onInterrupt).off('SIGTERM', onTerminate);
    if (status === SUSPENDED) {
      // The prompt has given the terminal back. The whole job stops here, and asks again after `fg`.
      if (process.platform !== 'win32') process.kill(0, 'SIGTSTP');
      return settle(prompt);
    }
    if (isCancel(value)) throw new Leaving(status);
    return value as Value;
  }

  function choose<Value extends string>(
    message: string,
    choices: readonly Choice<Value>[],
  ): Promise<Value> {
    const options = choices as Option<Value>[];
    return settle<Value>((input, signal) => select({ message, options, input, output, signal }));
  }

  updateSettings({ aliases: { [CTRL_D]: 'cancel' } });
  intro(styleText('bold', 'Last Move'), { output });
  return {
    width,
    height: () => output.rows || Infinity,
    say: (paragraph, tone = 'plain') => LOGGERS[tone](wrap(paragraph), { output }),
    draw: (lines) => log.message(lines, { output }),
    warn: (problem) => log.error(wrap(problem), { output }),
    ask(question, reminder) {
      const lines = [wrap(question), ...(reminder ? [styleText('dim', wrap(reminder))] : [])];
      // clack draws its gutter beside a text prompt's first line only.
      const message = lines.join('\n').replaceAll('\n', `\n${styleText('gray', S_BAR)}  `);
      return settle<string>((input, signal) => text({ message, input, output, signal }));
    },
    choose,
    offer: choose,
    close: () => outro('', { output }),
  };
}
