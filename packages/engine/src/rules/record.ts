import { roll } from './chance.ts';
import type { Move } from './rules.ts';
import type { BaseSetup } from './seats.ts';

export const RECORD_VERSION = 2;

/** A whole game, as plain data. Position, turn and winner all come from replaying it. */
export interface GameRecord<Setup extends BaseSetup = BaseSetup> {
  version: typeof RECORD_VERSION;
  game: string;
  /** Tells this game from others like it, wherever it is sent. A mere set-up has none. */
  id?: string;
  setup: Setup;
  seed: number;
  /** Every move, the computer's too. */
  moves: readonly Move[];
  /** A hint, the strategy map, an undo or a retry was used. */
  helped: boolean;
}

/** A record cannot be made or opened. The message says why, and is safe to print. */
export class RecordError extends Error {}

export function damaged(detail: string): RecordError {
  return new RecordError(`The game is damaged: ${detail}.`);
}

/** The same set-up and luck, with no move made. */
export function withoutMoves<R extends GameRecord>(record: R): R {
  return { ...record, id: undefined, moves: [], helped: false };
}

/** Its luck follows from the game before, so one seed fixes a whole run of games. */
export function rematchOf<R extends GameRecord>(record: R): R {
  return {
    ...withoutMoves(record),
    seed: roll({ seed: record.seed, purpose: 'rematch', counter: 0 }),
  };
}

export function withMove<R extends GameRecord>(record: R, move: Move): R {
  return { ...record, moves: [...record.moves, move] };
}

/** The game as it stood before the move at `index`, for another try. */
export function rewindTo<R extends GameRecord>(record: R, index: number): R {
  return { ...record, moves: record.moves.slice(0, index), helped: true };
}
