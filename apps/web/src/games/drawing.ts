import type { BaseSetup, GameEvent, Match, Question } from '@last-move/engine';
import type { PlayView } from '@last-move/play';
import type { ReactNode } from 'react';

export interface Play<Setup extends BaseSetup = BaseSetup, Position = unknown> {
  view: PlayView<Setup, Position>;
  send: (event: GameEvent) => void;
}

export interface FigureProps<Setup extends BaseSetup = BaseSetup, Position = unknown> {
  match: Match<Setup, Position>;
  /** Left out where the game is only looked at. */
  play?: Play<Setup, Position>;
}

export interface BoardProps<
  Setup extends BaseSetup = BaseSetup,
  Position = unknown,
> extends FigureProps<Setup, Position> {
  showsMap: boolean;
}

/** How an answer is typed. */
export interface Typing {
  /** The name of the button that sends it. */
  action: string;
  example?: string;
  /** What a blank answer means. */
  blank?: string;
  isNumeric?: boolean;
}

/** The backgrounds in `styles/scenery.css`. */
export type Scenery = 'hills' | 'hall';

/** How a game looks in the browser. A game that has no drawing gets `plain/`. */
export interface Drawing<Setup extends BaseSetup = BaseSetup, Position = unknown> {
  scenery: Scenery;
  /** One line for the game's card. The default is the summary of its rules. */
  pitch?: string;
  /** The picture above the board, and on the game's card. */
  Figure(this: void, props: FigureProps<Setup, Position>): ReactNode;
  Board(this: void, props: BoardProps<Setup, Position>): ReactNode;
  /** What the game is played with. A few stand on its card. */
  Piece?(this: void): ReactNode;
  /** The picture of a finished game. */
  Finale(this: void, props: FigureProps<Setup, Position>): ReactNode;
  /** Whether the board can show the safe positions. */
  hasMap: boolean;
  /** A board to play on with a pencil, where the grid of positions is not one. */
  Paper?(this: void, props: FigureProps<Setup, Position>): ReactNode;
  typing(question: Question, match: Match<Setup, Position>): Typing;
  /** A question from the game's brief, which Learn answers. */
  thoughtQuestion?: { title: string; Answer: (props: object) => ReactNode };
}
