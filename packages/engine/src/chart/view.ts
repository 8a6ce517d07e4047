import type { Move, Seat } from '../game.ts';
import {
  humanHasMoved,
  rulesOf,
  seatToMove,
  winnerOf,
  type GameRecord,
  type PositionOf,
} from '../record.ts';
import type { Conversation, Origin, QuestionOf, RefusalOf } from './conversation.ts';

/** What a front end may know of a snapshot. It names no state. */
export interface View<R extends GameRecord = GameRecord> {
  record: R;
  position: PositionOf<R>;
  origin: Origin;
  question: QuestionOf<R> | null;
  /** Why the last answer was refused, if it was. */
  refusal: RefusalOf<R> | null;
  seat: Seat;
  legalMoves: Move[];
  winner: Seat | null;
  canUndo: boolean;
}

export function viewOf<R extends GameRecord>({ context }: { context: Conversation<R> }): View<R> {
  const { record, position, origin, question } = context;
  const verdict: Conversation['verdict'] = context.verdict;
  return {
    record,
    position,
    origin,
    question,
    refusal: verdict?.kind === 'refused' ? (verdict.refusal as RefusalOf<R>) : null,
    seat: seatToMove(record),
    legalMoves: rulesOf(record).legalMoves(position),
    winner: winnerOf(record),
    canUndo: humanHasMoved(record),
  };
}

/** Cheap enough to call for every line of input. */
export function isAsking(snapshot: { context: Conversation }): boolean {
  return snapshot.context.question !== null;
}
