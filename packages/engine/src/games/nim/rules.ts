import { makeMove, parseMove, type Move, type Rules } from '../../rules/rules.ts';
import { TOSSES, type NimSetup } from './setup.ts';

export interface Pile {
  skulls: number;
}

export function toss(skulls: number): Move {
  return makeMove('take', skulls);
}

/** Whoever faces a lone skull has lost already, and gets no move. */
function legalMoves({ skulls }: Pile): Move[] {
  return skulls > 1 ? TOSSES.filter((count) => count <= skulls).map(toss) : [];
}

function play({ skulls }: Pile, move: Move): Pile {
  return { skulls: skulls - parseMove(move).amount };
}

export function nimRules(setup: Pick<NimSetup, 'skulls'>): Rules<Pile> {
  return {
    start: { skulls: setup.skulls },
    legalMoves,
    play,
    moverWinsAtEnd: ({ skulls }) => skulls === 0,
    key: ({ skulls }) => skulls,
    simpleMoves: (pile) => legalMoves(pile).filter((move) => play(pile, move).skulls > 0),
    // The toss that the brief's story tells. Five is lost for him anyway.
    openingMove: setup.skulls === 5 ? toss(2) : undefined,
  };
}
