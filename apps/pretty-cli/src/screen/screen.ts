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

export const USUAL_SIZE: Size = { width: 80, height: 24 };

/** Makes every line of the window. `typed` is the line being typed, cut in two at the cursor. */
export type DrawFrame = (size: Size, typed: readonly [string, string]) => string[];

/**
 * The whole window, showing one frame that is drawn again after every key and resize. A bare Enter
 * counts only if it was pressed with that frame in sight.
 */
export interface FullScreen {
  /** Resolves to the typed line at Enter, or to `?` at once. `onKey` gets keys such as `left`. */
  readLine(draw: DrawFrame, onKey: (key: string, size: Size) => void): Promise<string>;
  /** Resolves to the name of the next key. */
  readKey(draw: DrawFrame): Promise<string>;
  /** Keys that are typed in the meantime are kept for the next `readLine`. */
  showUntil(draw: DrawFrame, done: Promise<unknown>): Promise<void>;
  /** Drops the keys that were being kept. */
  forgetKeys(): void;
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
    escapeLabel?: 'back' | 'quit',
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

/** The player pressed Escape. If there is no earlier screen to catch this, they leave the program. */
export class GoingBack extends Leaving {
  constructor() {
    super(0);
  }
}

export function columnsOf(output: { columns?: number }): number {
  return Math.min(output.columns ?? USUAL_SIZE.width, USUAL_SIZE.width);
}

/** Some containers give a terminal no size, and clack would then wrap after every letter. */
export function assumeUsualSize(terminal: NodeJS.WriteStream): void {
  function fillIn(): void {
    terminal.columns ||= USUAL_SIZE.width;
    terminal.rows ||= USUAL_SIZE.height;
  }
  terminal.on('resize', fillIn);
  fillIn();
}
