import type { Board } from './board.ts';
import { defaultBoard } from './default/board.ts';
import { drawingOf } from './index.ts';

export function boardOf(game: { name: string }): Board {
  return drawingOf(game).board ?? defaultBoard;
}
