import type { BaseSetup, Match, PlayView, Question } from '@last-move/engine';
import type { Screen } from '../screen/screen.ts';

/** How a game looks in plain lines. */
export interface Drawing<Setup extends BaseSetup = BaseSetup, Position = unknown> {
  /** What can be typed, besides the words that every game understands. */
  tip(setup: Setup): string;
  /** Shows what one event led to. */
  show(screen: Screen, news: PlayView, match: Match<Setup, Position>): void;
  /** A game without one has no `map` and no `solve`. */
  answerKey?: {
    draw(match: Match<Setup, Position>, width: number): string[];
    /** The positions that `solve --json` lists. */
    positions(match: Match<Setup, Position>): object[];
  };
  prompt(question: Question, match: Match<Setup, Position>): string;
}
