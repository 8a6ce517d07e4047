import type { Choice } from '@last-move/engine';

export type Tone = 'plain' | 'refusal' | 'coach' | 'result';

export interface Size {
  width: number;
  height: number;
}

export interface MenuChoice<Value extends string = string> extends Choice<Value> {
  /** A few more words about it. */
  hint?: string;
  /** The arrow keys start on it. */
  isSuggested?: boolean;
}

export const BACK = { value: 'back', label: 'Back' } as const;

/** Makes every line of the window. `typed` is the line being typed, cut in two at the cursor. */
export type DrawFrame = (size: Size, typed: readonly [string, string]) => string[];

/** The whole window, showing one frame that is drawn again after every key and resize. */
export interface FullScreen {
  /** Resolves to the typed line at Enter. `onKey` gets the name of each key, such as `left`. */
  readLine(draw: DrawFrame, onKey: (key: string, size: Size) => void): Promise<string>;
  /** Resolves to the name of the next key. */
  readKey(draw: DrawFrame): Promise<string>;
  /** Keys that are typed in the meantime are kept for the next `readLine`. */
  showUntil(draw: DrawFrame, done: Promise<unknown>): Promise<void>;
  /** The warnings that have come since the last call. */
  takeWarnings(): string[];
}

/** A terminal, with prompts or without. Asking throws `Leaving` if the player goes instead. */
export interface Screen {
  /** The room that a drawing has. */
  width(): number;
  /** A paragraph, wrapped to fit. */
  say(text: string, tone?: Tone): void;
  /** Lines that are shown as they are. */
  draw(lines: string[]): void;
  /** A problem outside the game. */
  warn(text: string): void;
  ask(question: string, reminder?: string): Promise<string>;
  choose<Value extends string>(
    question: string,
    choices: readonly MenuChoice<Value>[],
  ): Promise<Value>;
  /** Lends the whole window to a job. Plain lines have no window to lend. */
  withFullScreen?<Result>(job: (window: FullScreen) => Promise<Result>): Promise<Result>;
  close(): Promise<void> | void;
}

export type ScreenWithWindow = Required<Screen>;

export function hasWindow(screen: Screen): screen is ScreenWithWindow {
  return screen.withFullScreen !== undefined;
}

export class Leaving extends Error {
  constructor(
    readonly status: number,
    /** A pipe ran dry, as opposed to a person pressing a key. */
    readonly isEndOfInput = false,
  ) {
    super('The player left.');
  }
}

const DEFAULT_COLUMNS = 80;

export function columnsOf(output: { columns?: number }): number {
  return Math.min(output.columns || DEFAULT_COLUMNS, DEFAULT_COLUMNS);
}
