import type { Move, Turn } from './rules.ts';
import type { BaseSetup } from './seats.ts';

/** How the front ends speak of a game. */
export interface Words<Setup extends BaseSetup = BaseSetup, Position = unknown> {
  /** What the computer is called, at the start of a sentence. */
  computer: string;
  /** The rules in one sentence. */
  summary(setup: Setup): string;
  /** A sentence for each rule. */
  rules(setup: Setup): string[];
  /** "5 March", "7 skulls". */
  position(position: Position): string;
  /** A move in the past tense, which suits "You" and a name alike: "moved to 5 March". */
  deed(turn: Turn<Position>): string;
  /** A move as an order: "Move to 5 March". */
  order(move: Move, to: Position): string;
}

/** The winning idea, in words. Which move wins is always the solver's to say. */
export interface Lesson<Position = unknown> {
  idea: string;
  /** The idea in a few words, to follow "a chance to". */
  aim: string;
  whereToLook(this: void, position: Position): string;
  whyItWins(this: void, to: Position): string;
}
