import type { BaseSetup, Match } from '@last-move/engine';
import type { PlayView } from '@last-move/play';
import type { Size } from '../screen/screen.ts';

/** An arrow key. Right and Down are a step forwards. */
export interface Arrow {
  axis: 'across' | 'down';
  step: 1 | -1;
}

/** How a game looks on the full screen, and how the arrow keys choose among its legal moves. */
export interface Board<Setup extends BaseSetup = BaseSetup, Position = unknown> {
  /** In place of the game's own question for a move, if that speaks only of typing. */
  prompt?: string;
  /** For the row of keys: "←→ day  ↑↓ month". */
  describeArrows(match: Match<Setup, Position>): string;
  moveAfter(arrow: Arrow, chosen: string, match: Match<Setup, Position>, width: number): string;
  /** Its height stays the same through a game. `chosen` is the move that Enter would play. */
  draw(view: PlayView<Setup, Position>, chosen: string | undefined, room: Size): string[];
}
