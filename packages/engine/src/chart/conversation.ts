import type { InspectionEvent, Subscribable, Subscription } from 'xstate';
import type { DaysQuestion, DaysRefusal, DaysVerdict } from '../days/answers.ts';
import type { Seat, Side } from '../game.ts';
import type { NimQuestion, NimRefusal, NimVerdict } from '../nim/answers.ts';
import type { GameRecord, PositionOf, Turn } from '../record.ts';

// The vocabulary that the charts share with the front ends: events in, facts out.

export type QuestionOf<R extends GameRecord> = { days: DaysQuestion; nim: NimQuestion }[R['game']];
export type RefusalOf<R extends GameRecord> = { days: DaysRefusal; nim: NimRefusal }[R['game']];
type VerdictOf<R extends GameRecord> = { days: DaysVerdict; nim: NimVerdict }[R['game']];

export type Score = Record<Side, number>;

/** How the present game came about. */
export type Origin = 'opened' | 'options' | 'rematch';

export type GameEvent =
  | { type: 'ANSWER'; text: string }
  | { type: 'UNDO' }
  | { type: 'HINT' }
  /** The player looks at the strategy map. */
  | { type: 'PEEK' }
  | { type: 'END_OF_INPUT' };

/** The part of a chart's context that both games have. */
export interface Conversation<R extends GameRecord = GameRecord> {
  record: R;
  position: PositionOf<R>;
  origin: Origin;
  /** Null once there is nothing more to ask. */
  question: QuestionOf<R> | null;
  verdict: VerdictOf<R> | null;
  /** How many hints this position has had. */
  hintStep: number;
}

export type News<R extends GameRecord = GameRecord> =
  | { type: 'started' }
  | { type: 'turn'; seat: Seat }
  | { type: 'asked'; question: QuestionOf<R> }
  | { type: 'refused'; question: QuestionOf<R>; refusal: RefusalOf<R> }
  | { type: 'moved'; turn: Turn<R> }
  | { type: 'undone' }
  | { type: 'hinted'; step: number }
  | { type: 'peeked' }
  | { type: 'won'; seat: Seat }
  | { type: 'scored'; score: Score }
  | { type: 'left' };

/** What happened, with the game as it stood at that moment. */
export type Fact<R extends GameRecord = GameRecord> = News<R> &
  Pick<Conversation<R>, 'record' | 'position' | 'origin'>;

/** As much of an XState actor as a front end needs, so that one function can serve both games. */
export interface GameActor<R extends GameRecord = GameRecord> extends Subscribable<{
  context: Conversation<R>;
}> {
  /** Listen first: starting asks the first question. */
  start(): unknown;
  send(event: GameEvent): void;
  on(type: '*', listener: (fact: Fact<R>) => void): Subscription;
  getSnapshot(): { context: Conversation<R> };
}

export type Inspect = (event: InspectionEvent) => void;
