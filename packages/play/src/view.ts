import {
  describeTurn,
  type BaseSetup,
  type Fact,
  type GameEvent,
  type Match,
  type Question,
  type Score,
} from '@last-move/engine';
import type { OpenedGame } from './saves/saves.ts';

/** The chart's own events, and three that concern only the saves or the screen. */
export type PlayEvent =
  | GameEvent
  /** Another tab has changed the saves, and so perhaps the score. */
  | { type: 'SAVES_CHANGED' }
  /** Save this game beside the saved copy that it conflicts with. */
  | { type: 'KEEP_BOTH' }
  | { type: 'HIDE_MAP' };

/** A paragraph, and the fact that it tells. */
export interface Line {
  text: string;
  fact: Fact;
}

/** All that a front end draws. */
export interface PlayView<
  Setup extends BaseSetup = BaseSetup,
  Position = unknown,
> extends OpenedGame {
  match: Match<Setup, Position>;
  question: Question | undefined;
  score: Score;
  /** The computer is thinking. */
  isPausing: boolean;
  showsMap: boolean;
  /** What has happened since the player last acted. */
  facts: Fact[];
  /** What has been said of it. */
  lines: Line[];
  can: (event: PlayEvent) => boolean;
}

export const CONFLICT_NOTICE =
  'You have already saved this game with different moves. This version is not saved or counted unless you keep both.';

/** Says which moves of the player's saved game a link has taken back, if any, and what came of it. */
export function describeTakenBack({
  match,
  hasConflict,
  takenBack = [],
}: OpenedGame): string | undefined {
  const [first, ...later] = takenBack;
  if (!first) return undefined;
  const moves = later.length > 0 ? `${takenBack.length} moves, starting with` : 'a move';
  const taken = `takes back ${moves}: ${describeTurn(match, first)}.`;
  return hasConflict
    ? `This link ${taken} It goes on with different moves, and is not saved or counted unless you keep both.`
    : `This link is an old one, or it ${taken} Your saved game has lost nothing.`;
}
