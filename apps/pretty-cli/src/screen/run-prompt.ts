import type { Key } from 'node:readline';
import type { Readable } from 'node:stream';
import { isCancel, updateSettings } from '@clack/core';
import { GoingBack, Leaving } from './screen.ts';
import {
  CTRL_C,
  CTRL_D,
  CTRL_Z,
  ESCAPE,
  type Keyboard,
  type KeyOptions,
  type TypeAhead,
} from './type-ahead.ts';

const EXIT_STATUSES: Record<string, number> = { [CTRL_C]: 130, SIGINT: 130, SIGTERM: 143 };

interface PromptOptions extends Omit<KeyOptions, 'onStop'> {
  /** What Ctrl+Z does. The prompt then runs again. */
  onSuspend?: () => void;
}

/** Resolves to a prompt's answer, or throws `Leaving`. The prompt must end when `signal` aborts. */
export type RunPrompt = <Value>(
  prompt: (input: Readable, signal: AbortSignal) => Promise<Value | symbol>,
  options?: PromptOptions,
) => Promise<Value>;

/** Stops the whole job, and returns after `fg`. */
export function suspend(): void {
  if (process.platform !== 'win32') process.kill(0, 'SIGTSTP');
}

/** clack never settles on a signal or a closed input, and cannot tell Ctrl+C from Escape. */
export function createPromptRunner(keyboard: Keyboard, typeAhead: TypeAhead): RunPrompt {
  updateSettings({ aliases: { [CTRL_D]: 'cancel' } });

  return async function run<Value>(
    prompt: (input: Readable, signal: AbortSignal) => Promise<Value | symbol>,
    options: PromptOptions = {},
  ): Promise<Value> {
    const { onSuspend = suspend, ...keyOptions } = options;
    const controller = new AbortController();
    const { signal } = controller;
    const onStop = (keyOrSignal = 'end of input'): void => controller.abort(keyOrSignal);
    let lastKey = '';
    const onKey = (text: string, { name }: Key): void =>
      void (lastKey = name === 'escape' ? ESCAPE : text);

    keyboard.on('end', onStop);
    process.on('SIGINT', onStop).on('SIGTERM', onStop);
    const value = await typeAhead.withKeys((keys) => prompt(keys.on('keypress', onKey), signal), {
      ...keyOptions,
      onStop,
    });
    keyboard.off('end', onStop);
    process.off('SIGINT', onStop).off('SIGTERM', onStop);

    if (!signal.aborted && !isCancel(value)) return value as Value;
    const cause = signal.aborted ? String(signal.reason) : lastKey;
    if (cause === ESCAPE) throw new GoingBack();
    if (cause !== CTRL_Z) throw new Leaving(EXIT_STATUSES[cause] ?? 0);
    onSuspend();
    return run(prompt, options);
  };
}
