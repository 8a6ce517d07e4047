import type { AnyStateMachine } from 'xstate';
import type { Fact, Question } from './chart/vocabulary.ts';
import type { Field } from './rules/fields.ts';
import type { Turn } from './rules/match.ts';
import type { GameRecord } from './rules/record.ts';
import type { Move, Rules } from './rules/rules.ts';
import type { Seating } from './rules/seats.ts';

/** How the front ends speak of a game. */
export interface Words<Setup extends Seating = Seating, Position = unknown> {
  /** What the computer is called, at the start of a sentence. */
  computer: string;
  /** A sentence for each rule. */
  rules(setup: Setup): string[];
  /** "5 March", "7 skulls". */
  position(position: Position): string;
  /** A move in the past tense, which suits "You" and a name alike: "moved to 5 March". */
  deed(turn: Turn<Position>): string;
  /** A move as an order: "Move to 5 March". */
  order(move: Move, to: Position): string;
  /** Tells the game as a story, in place of the plain commentary. */
  narrator?(record: GameRecord<Setup>): { tell(fact: Fact<Setup, Position>): string[] };
}

/** The winning idea, in words. Which move wins is always the solver's to say. */
export interface Lesson<Position = unknown> {
  idea: string;
  /** The idea in a few words, to follow "a chance to". */
  aim: string;
  whereToLook(position: Position): string;
  whyItWins(to: Position): string;
}

/** A game but for its chart, which is made from this. */
export interface Definition<Setup extends Seating = Seating, Position = unknown> {
  /** In lower-case letters, as records, links and commands spell it. */
  name: string;
  title: string;
  /** Its set-up, but for the names, which every game has. */
  fields: Record<string, Field>;
  rules(setup: Setup): Rules<Position>;
  questions: Record<string, Question<Setup, Position>>;
  /** The one that a friendly front end asks for a move. */
  moveQuestion: Question<Setup, Position>;
  words: Words<Setup, Position>;
  lesson(setup: Setup): Lesson<Position>;
}

export interface Game<Setup extends Seating = Seating, Position = unknown> extends Definition<
  Setup,
  Position
> {
  chart: AnyStateMachine;
}
