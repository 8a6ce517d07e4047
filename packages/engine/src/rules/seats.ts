/** Seat 1 moves first. */
export type Seat = 1 | 2;
export const SEATS = [1, 2] as const;

export type Side = 'human' | 'computer';
export type Level = 'simple' | 'cunning' | 'no-chance';

/** Who chooses a seat's moves. */
export type Player = 'human' | Level;

/** Games won by each side: the human and the computer, or two humans in order of name. */
export type Score = readonly [number, number];

export const HELPS = ['hints', 'map', 'undo', 'review'] as const;
export type Help = (typeof HELPS)[number];

/** The part of the set-up that every game has: who plays, and with what help. */
export interface BaseSetup {
  opponent: Side;
  /** `level` and `first` count only against the computer. */
  level: Level;
  first: Side;
  /** The humans' names, in order of play. A missing or empty one gets a default. */
  names: readonly string[];
  /** The help that they must do without. */
  without: readonly Help[];
}

export function hasComputer({ opponent }: BaseSetup): boolean {
  return opponent === 'computer';
}

export function otherSeat(seat: Seat): Seat {
  return seat === 1 ? 2 : 1;
}

export function playerAt(setup: BaseSetup, seat: Seat): Player {
  const computersSeat = setup.first === 'computer' ? 1 : 2;
  return hasComputer(setup) && seat === computersSeat ? setup.level : 'human';
}
