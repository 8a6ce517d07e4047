import type { BaseSetup, Match, Question } from '@last-move/engine';
import type { PlayView } from '@last-move/play';
import type { Screen } from '../screen/screen.ts';
import type { Board } from './board.ts';

/** How a game looks in the terminal. All but its `board` is for plain lines. */
export interface Drawing<Setup extends BaseSetup = BaseSetup, Position = unknown> {
  /** A game without one gets the default board. */
  board?: Board<Setup, Position>;
  /** What can be typed, besides the words that every game understands. */
  tip(setup: Setup): string;
  /** Legal moves, as they would be typed now. */
  examples?(match: Match<Setup, Position>): string[];
  /** Shows what one event led to. */
  show(screen: Screen, news: PlayView, match: Match<Setup, Position>): void;
  /** A game without one has no `map` and no `solve`. */
  answerKey?: {
    draw(match: Match<Setup, Position>, width: number): string[];
    /** The positions that `solve --json` lists. */
    positions(match: Match<Setup, Position>): object[];
  };
  /** Prints the answer to `solve --players 3`, under the game's usual rules. */
  solveForThree?(this: void, json: boolean): Promise<void>;
  prompt(question: Question, match: Match<Setup, Position>): string;
}
