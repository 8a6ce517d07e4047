import type { BaseSetup, Match } from '@last-move/engine';
import type { PlayView } from '@last-move/play';
import type { Size } from '../screen/screen.ts';

/** An arrow key. Right and Down are a step forwards. */
export interface Arrow {
  axis: 'across' | 'down';
  step: 1 | -1;
}

/** What a board is drawn from, in a game or in its review. */
export type BoardView<Setup extends BaseSetup = BaseSetup, Position = unknown> = Pick<
  PlayView<Setup, Position>,
  'match' | 'showsMap' | 'isPausing' | 'facts'
>;

/** How a game looks on the full screen, and how the arrow keys choose among its legal moves. */
export interface Board<Setup extends BaseSetup = BaseSetup, Position = unknown> {
  /** In place of the game's own question for a move, if that speaks only of typing. */
  prompt?: string;
  /** For the row of keys: "←→ day" and "↑↓ month". */
  describeArrows(match: Match<Setup, Position>): string[];
  /** The line of the board that a move is on. Page Up and Page Down stop at the end of each. */
  lineOf?(move: string): unknown;
  moveAfter(arrow: Arrow, chosen: string, match: Match<Setup, Position>, width: number): string;
  /** Its height stays the same through a game. `chosen` is the move to mark. */
  draw(view: BoardView<Setup, Position>, chosen: string | undefined, room: Size): string[];
}
