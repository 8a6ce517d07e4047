import type { Choice } from '@last-move/engine';

export type Tone = 'plain' | 'refusal' | 'coach' | 'result';

/** A terminal, with prompts or without. Asking throws `Leaving` if the player goes instead. */
export interface Screen {
  /** The room that a drawing has. */
  width(): number;
  height(): number;
  /** A paragraph, wrapped to fit. */
  say(text: string, tone?: Tone): void;
  /** Lines that are shown as they are. */
  draw(lines: string[]): void;
  /** A problem outside the game. */
  warn(text: string): void;
  ask(question: string, reminder?: string): Promise<string>;
  choose<Value extends string>(question: string, choices: readonly Choice<Value>[]): Promise<Value>;
  /** Like `choose`, but where answers are typed it returns any text, for the chart to judge. */
  offer(question: string, choices: readonly Choice[]): Promise<string>;
  close(): Promise<void> | void;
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
