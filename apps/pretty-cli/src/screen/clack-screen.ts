import { setImmediate } from 'node:timers/promises';
import { styleText } from 'node:util';
import {
  SELECT_INSTRUCTIONS,
  S_BAR,
  intro,
  log,
  outro,
  select,
  text,
  type Option,
} from '@clack/prompts';
import { openFullScreen, type Display } from './full-screen.ts';
import { wrapLines } from './wrapping.ts';
import { createPromptRunner } from './run-prompt.ts';
import { columnsOf, type MenuChoice, type ScreenWithWindow, type Tone } from './screen.ts';
import { dim } from './style.ts';
import { keepTypeAhead, type Keyboard } from './type-ahead.ts';

const GUTTER = 3;

const LOGGERS: Record<Tone, typeof log.info> = {
  plain: (message, options) => log.message(message, options),
  refusal: log.warn,
  coach: log.info,
  result: log.success,
};

/** Node reads its input once between two turns of its event loop. */
const inputHasBeenRead = (): Promise<void> => setImmediate().then(() => setImmediate());

/** The `notice` stays in sight under every full screen. */
export function createClackScreen(
  keyboard: Keyboard,
  output: Display,
  notice?: string,
): ScreenWithWindow {
  const typeAhead = keepTypeAhead(keyboard);
  const run = createPromptRunner(keyboard, typeAhead);
  const width = (): number => columnsOf(output) - GUTTER;
  const wrap = (paragraph: string): string => wrapLines(paragraph, width()).join('\n');
  const printWarning = (problem: string): void => log.error(wrap(problem), { output });
  /** Warnings that no prompt has followed. A full screen would cover them, so it shows them itself. */
  let unseen: string[] = [];
  /** While a full screen is open, the warnings to print when it closes. */
  let unprinted: string[] | undefined;

  intro(styleText('bold', 'Last Move'), { output });
  return {
    width,
    say: (paragraph, tone = 'plain') => LOGGERS[tone](wrap(paragraph), { output }),
    draw: (lines) => log.message(lines, { output }),
    warn(problem) {
      unseen.push(problem);
      if (unprinted) unprinted.push(problem);
      else printWarning(problem);
    },
    ask(question, reminder) {
      unseen = [];
      const lines = [
        wrap(question),
        dim(wrap([reminder ?? [], 'Esc to go back'].flat().join('; '))),
      ];
      // clack draws its gutter beside a text prompt's first line only.
      const message = lines.join('\n').replaceAll('\n', `\n${styleText('gray', S_BAR)}  `);
      return run<string>((input, signal) => text({ message, input, output, signal }));
    },
    choose<Value extends string>(
      message: string,
      choices: readonly MenuChoice<Value>[],
      escapeLabel = 'back',
    ) {
      unseen = [];
      // This list is the only way to word clack's footer.
      SELECT_INSTRUCTIONS.splice(0, Infinity, dim(`↑↓ choose  Enter confirm  Esc ${escapeLabel}`));
      const options = choices as Option<Value>[];
      const initialValue = choices.find(({ isSuggested }) => isSuggested)?.value;
      return run<Value>((input, signal) =>
        select({ message, options, initialValue, input, output, signal }),
      );
    },
    async withFullScreen(job) {
      const window = openFullScreen(keyboard, output, run, notice);
      unprinted = [];
      try {
        // Keys that the terminal is still holding were typed before the first frame.
        await window.showUntil(() => [], inputHasBeenRead());
        return await job({
          ...window,
          forgetKeys: () => typeAhead.forget(),
          takeWarnings: () => unseen.splice(0),
        });
      } finally {
        window.close();
        unprinted.forEach(printWarning);
        unprinted = undefined;
      }
    },
    close: () => outro('', { output }),
  };
}
