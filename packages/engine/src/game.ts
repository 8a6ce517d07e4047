/** A verb and a number: `day 20`, `month 3`, `take 2`. */
export type Move = string;

/** Seat 1 moves first. */
export type Seat = 1 | 2;

export const LEVELS = ['simple', 'no-chance'] as const;
export type Level = (typeof LEVELS)[number];

export const SIDES = ['human', 'computer'] as const;
export type Side = (typeof SIDES)[number];

/** Who chooses a seat's moves. */
export type Player = 'human' | Level;

/** All that the solver, the computer and a replay need to know of a game. */
export interface Rules<Setup, Position> {
  start(setup: Setup): Position;
  players(setup: Setup): readonly [Player, Player];
  /** The one statement of legality. The game is over where it is empty. */
  legalMoves(position: Position): Move[];
  play(position: Position, move: Move): Position;
  moverWinsAtEnd(position: Position): boolean;
  /** Equal for equal positions only. */
  key(position: Position): number;
  /** The moves that the Simple computer picks from. */
  simpleMoves(position: Position): Move[];
  /** A first move that the computer makes at every level. */
  openingMove?(position: Position): Move | undefined;
}

export function makeMove(verb: string, amount: number): Move {
  return `${verb} ${amount}`;
}

export function parseMove(move: Move): { verb: string; amount: number } {
  const space = move.indexOf(' ');
  return { verb: move.slice(0, space), amount: Number(move.slice(space + 1)) };
}

export function otherSeat(seat: Seat): Seat {
  return seat === 1 ? 2 : 1;
}

export function humanAndComputer(first: Side, level: Level): readonly [Player, Player] {
  return first === 'human' ? ['human', level] : [level, 'human'];
}
