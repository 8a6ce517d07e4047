import type { AnyStateMachine } from 'xstate';
import type { Choice, Field } from './fields.ts';
import type { GameRecord } from './record.ts';
import type { Move, Rules, Turn } from './rules.ts';
import type { BaseSetup, Score, Seat } from './seats.ts';
import type { Refusal, Verdict } from './verdict.ts';
import type { Lesson, Words } from './words.ts';

/** A game is one value: its set-up, rules, questions, words and chart. */
export interface Game<
  Setup extends BaseSetup = BaseSetup,
  Position = unknown,
  Chart extends AnyStateMachine = AnyStateMachine,
> {
  /** In lower-case letters, as records, links and commands spell it. */
  name: string;
  title: string;

  /** Its set-up, but for the names, which every game has. */
  fields: Record<string, Field>;
  presets: Preset<Setup>[];
  /** Finds fields that cannot be played together. */
  checkSetup?(setup: Setup): SetupProblem | undefined;
  rules(this: void, setup: Setup): Rules<Position>;

  questions: Record<string, Question>;
  /** The question with which a friendly front end asks for a move. */
  moveQuestion: Question;
  /** Refuses a position that no move leads to, with the reason. */
  judgePosition?(to: Position, match: Match<Setup, Position>): Verdict<unknown>;
  chart: Chart;

  words: Words<Setup, Position>;
  /** The paragraphs that set the scene before a new game. */
  story?(this: void, match: Match<Setup, Position>): string[];
  /** Tells the whole game as a story, in place of the plain commentary. */
  narrator?(record: GameRecord<Setup>): { tell(fact: Fact<Setup, Position>): string[] };
  /** A sentence to follow the one that says which help is switched off. */
  whyHelpIsOff?: string;
  lesson(setup: Setup, rules: Rules<Position>): Lesson<Position>;
}

export interface Preset<Setup extends BaseSetup = BaseSetup> {
  name: string;
  setup: Partial<Setup>;
}

export interface SetupProblem {
  /** The name of a field that could be changed to mend it. */
  field: string;
  message: string;
}

/** A record, replayed. */
export interface Match<Setup extends BaseSetup = BaseSetup, Position = unknown> {
  game: Game<Setup, Position>;
  record: GameRecord<Setup>;
  rules: Rules<Position>;
  turns: Turn<Position>[];
  position: Position;
  /** Whose move it is. */
  seat: Seat;
  legalMoves: Move[];
  winner: Seat | null;
}

type DaysQuestionName = 'field' | 'date' | 'day' | 'month';
type NimQuestionName = 'toss' | 'row' | 'skulls' | 'first' | 'level' | 'anyLevel';
export type QuestionName = DaysQuestionName | NimQuestionName | 'move' | 'again';

/** A question, as a front end shows it. */
export interface Question {
  /** Also the name and the tag of the state that asks it. */
  name: QuestionName;
  prompt: string;
  /** For a question that can be answered with a menu or buttons. */
  choices?: readonly Choice[];
}

/** What a game's chart emits: something that happened, with the match as it stood at that moment. */
export type Fact<
  Setup extends BaseSetup = BaseSetup,
  Position = unknown,
  Reason extends string = string,
> = {
  match: Match<Setup, Position>;
} & (
  | { type: 'started'; origin: 'opened' | 'options' | 'rematch' }
  | { type: 'turn' }
  | { type: 'asked'; question: Question }
  | { type: 'refused'; question: Question; refusal: Refusal<Reason> }
  | { type: 'moved'; turn: Turn<Position> }
  | { type: 'undone' }
  | { type: 'hinted'; step: number }
  | { type: 'peeked' }
  | { type: 'reviewed' }
  | { type: 'won'; seat: Seat; score: Score }
  | { type: 'left' }
);
