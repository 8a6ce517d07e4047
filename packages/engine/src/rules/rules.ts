import type { Player, Seat } from './seats.ts';

/** Any text that tells a move from the others in its position: `day 20`, `take 2`, `pass`. */
export type Move = string;

/** A move that has been played. */
export interface Turn<Position = unknown> {
  seat: Seat;
  player: Player;
  move: Move;
  from: Position;
  to: Position;
}

/** All that the solver, the computer and a replay need to know of a game, once it is set up. */
export interface Rules<Position = unknown> {
  start: Position;
  /** The one statement of legality. The game is over where it is empty. */
  legalMoves(position: Position): Move[];
  play(position: Position, move: Move): Position;
  /** Whether a player who is left without a move has won. */
  moverWinsAtEnd(position: Position): boolean;
  /** Equal only for positions that play alike. The default is the position, written out. */
  key?(position: Position): string | number;
  /** The moves that the Simple computer picks from. The default is all of them. */
  simpleMoves?(position: Position): Move[];
  /** A first move that the computer makes at every level. */
  openingMove?: Move;
}

export function makeMove(verb: string, amount: number): Move {
  return `${verb} ${amount}`;
}

export function parseMove(move: Move): { verb: string; amount: number } {
  const [verb = '', amount] = move.split(' ');
  return { verb, amount: Number(amount) };
}
