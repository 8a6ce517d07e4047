import type { Move } from '../rules/rules.ts';
import type { Score } from '../rules/seats.ts';

// A front end sends events to a game's chart, and the chart emits facts for the front end to show.

export type GameEvent<Position = unknown> =
  /** A typed line, for the current question to judge. */
  | { type: 'ANSWER'; text: string }
  /** One of the current question's choices. */
  | { type: 'CHOOSE'; choice: string }
  | { type: 'MOVE'; move: Move }
  /** The player points at a position that no move leads to. */
  | { type: 'WHY_NOT'; to: Position }
  /** The player has read or skipped the story. */
  | { type: 'BEGIN' }
  | { type: 'OPTIONS' }
  | { type: 'CANCEL' }
  | { type: 'UNDO' }
  | { type: 'REDO' }
  | { type: 'HINT' }
  /** The player looks at the strategy map. */
  | { type: 'PEEK' }
  | { type: 'HIDE_MAP' }
  /** The player looks at a review of the game. */
  | { type: 'REVIEW' }
  /** The score has changed elsewhere. */
  | { type: 'RECOUNT'; score: Score }
  | { type: 'END_OF_INPUT' };
