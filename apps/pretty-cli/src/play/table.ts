import type { GameActor } from '@last-move/engine';
import type { Choice } from '../screen/screen.ts';

/** One game's side of the screen. It has already set itself to tell its actor's facts. */
export interface Table {
  actor: GameActor;
  /** Puts the chart's question to the player. */
  ask(): Promise<string>;
  drawMap(): string[];
}

export const AT_HAND = 'hint, undo, map, rules, quit';

export const REVIEW: Choice = { value: 'review', label: 'Review the game' };
export const UNDO: Choice = { value: 'undo', label: 'Undo' };
export const QUIT: Choice = { value: 'quit', label: 'Quit' };
