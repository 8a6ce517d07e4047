import type { AnyStateMachine } from 'xstate';
import type { Fact, Question } from './chart/vocabulary.ts';
import type { Field } from './rules/fields.ts';
import type { Match, Turn } from './rules/match.ts';
import type { GameRecord } from './rules/record.ts';
import type { Move, Rules } from './rules/rules.ts';
import type { Seating } from './rules/seats.ts';
import type { Refusal, Verdict } from './rules/verdict.ts';

/** How the front ends speak of a game. */
export interface Words<Setup extends Seating = Seating, Position = unknown> {
  /** What the computer is called, at the start of a sentence. */
  computer: string;
  /** The rules in one sentence. */
  summary(setup: Setup): string;
  /** A few words for each way in which the rules differ from the brief's. Scores are kept apart by them. */
  houseRules(setup: Setup): string[];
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
  whereToLook(this: void, position: Position): string;
  whyItWins(this: void, to: Position): string;
}

/** Positions laid out for marking by hand. */
export interface Grid<Setup extends Seating = Seating, Position = unknown> {
  /** What is changed in the set-up, to make a game that suits a grid. */
  setup: Partial<Setup>;
  rowLabels: string[];
  columns: number;
  /** From the end backwards. Rows and columns count from 0. */
  cells: { position: Position; label: string; row: number; column: number }[];
}

export interface Preset<Setup extends Seating = Seating> {
  name: string;
  setup: Partial<Setup>;
}

/** A game but for its chart, which is made from this. */
export interface Definition<Setup extends Seating = Seating, Position = unknown> {
  /** In lower-case letters, as records, links and commands spell it. */
  name: string;
  title: string;
  /** Its set-up, but for the names, which every game has. */
  fields: Record<string, Field>;
  presets: Preset<Setup>[];
  /** Refuses fields that cannot be played together. The reason is the name of one of them. */
  checkSetup?(setup: Setup): Refusal | undefined;
  rules(setup: Setup): Rules<Position>;
  /** The move that leads to a position, or the reason why none does. */
  judgePosition?(to: Position, match: Match<Setup, Position>): Verdict;
  questions: Record<string, Question<Setup, Position>>;
  /** The one that a friendly front end asks for a move. */
  moveQuestion: Question<Setup, Position>;
  words: Words<Setup, Position>;
  lesson(setup: Setup, rules: Rules<Position>): Lesson<Position>;
  grid?(setup: Setup): Grid<Setup, Position>;
}

export interface Game<Setup extends Seating = Seating, Position = unknown> extends Definition<
  Setup,
  Position
> {
  chart: AnyStateMachine;
}
