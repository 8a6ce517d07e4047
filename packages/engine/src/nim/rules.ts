import {
  humanAndComputer,
  makeMove,
  parseMove,
  type Level,
  type Move,
  type Rules,
  type Side,
} from '../game.ts';
import { range } from '../numbers.ts';

export const MIN_SKULLS = 5;
export const MAX_SKULLS = 50;
export const MAX_TOSS = 3;

export interface Pile {
  skulls: number;
}

export interface NimSetup {
  skulls: number;
  first: Side;
  level: Level;
  /** The human's name, if one was given. */
  names: readonly string[];
}

export const NIM_DEFAULTS: NimSetup = { skulls: 5, first: 'computer', level: 'simple', names: [] };

export function toss(skulls: number): Move {
  return makeMove('take', skulls);
}

/** Whoever faces a lone skull has lost already, and gets no move. */
function legalMoves({ skulls }: Pile): Move[] {
  return skulls > 1 ? range(1, Math.min(MAX_TOSS, skulls)).map(toss) : [];
}

function play({ skulls }: Pile, move: Move): Pile {
  return { skulls: skulls - parseMove(move).amount };
}

export const nimRules: Rules<NimSetup, Pile> = {
  start: ({ skulls }) => ({ skulls }),
  players: ({ first, level }) => humanAndComputer(first, level),
  legalMoves,
  play,
  moverWinsAtEnd: ({ skulls }) => skulls === 0,
  key: ({ skulls }) => skulls,
  simpleMoves: (pile) => legalMoves(pile).filter((move) => play(pile, move).skulls > 0),
  // The toss that the brief's story tells. Five is lost for him anyway.
  openingMove: ({ skulls }) => (skulls === 5 ? toss(2) : undefined),
};
