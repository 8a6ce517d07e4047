import type { Choice } from '../rules/fields.ts';
import type { Match, Turn } from '../rules/match.ts';
import type { GameRecord } from '../rules/record.ts';
import type { Move } from '../rules/rules.ts';
import type { Seat, Seating } from '../rules/seats.ts';
import type { Refusal, Verdict } from '../rules/verdict.ts';

// What the charts share with the front ends: events go in, and facts come out.

export type GameEvent<Position = unknown> =
  /** A typed line, for the standing question to judge. */
  | { type: 'ANSWER'; text: string }
  /** One of the standing question's choices. */
  | { type: 'CHOOSE'; choice: string }
  | { type: 'MOVE'; move: Move }
  /** The player points at a position that no move leads to. */
  | { type: 'WHY_NOT'; to: Position }
  | { type: 'OPTIONS' }
  | { type: 'CANCEL' }
  | { type: 'UNDO' }
  | { type: 'REDO' }
  | { type: 'HINT' }
  /** The player looks at the strategy map. */
  | { type: 'PEEK' }
  /** The player looks at a review of the game. */
  | { type: 'REVIEW' }
  /** The score has changed elsewhere. */
  | { type: 'RECOUNT'; score: Score }
  | { type: 'END_OF_INPUT' };

/** Games won by each side: the human and the computer, or two humans in order of name. */
export type Score = readonly [number, number];

/** How the present game came about. */
export type Origin = 'opened' | 'options' | 'rematch';

/** What happened, with the match as it stood at that moment. */
export type Fact<Setup extends Seating = Seating, Position = unknown> = {
  match: Match<Setup, Position>;
} & (
  | { type: 'started'; origin: Origin }
  | { type: 'turn' }
  | { type: 'asked'; question: Question }
  | { type: 'refused'; question: Question; refusal: Refusal }
  | { type: 'moved'; turn: Turn<Position> }
  | { type: 'undone'; isNewGame: boolean }
  | { type: 'hinted'; step: number }
  | { type: 'peeked' }
  | { type: 'reviewed' }
  | { type: 'won'; seat: Seat; score: Score }
  | { type: 'left' }
);

export interface Input<Setup extends Seating = Seating> {
  /** The game to play or go on with. The default is a new one, as its brief sets it up. */
  record?: GameRecord<Setup>;
  /** The running score so far. A game that is over already adds nothing to it. */
  score?: Score;
  /** The name under which a rematch against the computer is played. The default is the record's. */
  ownName?: string;
  /** Whether to keep to the brief's own dialogue, which is the default. */
  strict?: boolean;
}

/** A chart's context. It is plain data, and what is being asked is never part of it. */
export interface Conversation<Setup extends Seating = Seating> extends Required<Input<Setup>> {
  /** The game was over when it was opened, so its result stands whatever is done here. */
  isSettled: boolean;
  /** The moves that have been taken back, in order of play. */
  undone: readonly Move[];
  /** On the latest answer. */
  verdict: Verdict | null;
  /** The first answer of a move that takes two. */
  halfMove: unknown;
  /** How many hints this position has had. */
  hints: number;
  /** An options menu's answers so far. They take effect together. */
  draft: Partial<Setup>;
  /** This game was set up in an options menu. */
  usedOptions: boolean;
}

export interface Question<Setup extends Seating = Seating, Position = unknown> {
  /** The name and the tag of its state. */
  name: string;
  prompt: string;
  /** For a question that can be answered with a menu or buttons. */
  choices?: readonly Choice[];
  judge(text: string, match: Match<Setup, Position>, context: Conversation<Setup>): Verdict;
}
