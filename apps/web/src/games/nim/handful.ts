import type { Fact, GameEvent, RefusalReason, Turn } from '@last-move/engine';
import { range } from '@last-move/engine/text';
import { hasRows, moveOf, rowsOf, tossOf, type NimMatch, type Pile } from '@last-move/engine/nim';

import { useState } from 'react';

/** The skulls that a player has lifted, and has yet to toss. They are all from one row. */
export interface Handful {
  /** Counts from 1, as places do. */
  row: number;
  places: number[];
}

const EMPTY_HAND: Handful = { row: 1, places: [] };

/** A tap lifts a skull or puts it down. A tap in another row starts a new handful. */
export function afterTap({ row, places }: Handful, tappedRow: number, place: number): Handful {
  if (tappedRow !== row) return { row: tappedRow, places: [place] };
  const others = places.filter((other) => other !== place);
  return { row, places: places.includes(place) ? others : [...places, place] };
}

/** The move that tosses a handful, or else a request for the reason why none does. */
export function tossEvent({ rules, position, legalMoves }: NimMatch, handful: Handful): GameEvent {
  const row = hasRows(position) ? handful.row : undefined;
  const move = moveOf({ count: handful.places.length, row });
  return legalMoves.includes(move)
    ? { type: 'MOVE', move }
    : { type: 'WHY_NOT', to: rules.play(position, move) };
}

/** The skulls that a turn took: those that were lifted for it, or else the last of their row. */
function tossedIn({ move, from }: Turn<Pile>, lifted: Handful): Handful {
  const { count, row = 1 } = tossOf(move);
  if (lifted.row === row && lifted.places.length === count) return lifted;
  const before = rowsOf(from)[row - 1] ?? 0;
  return { row, places: range(before - count + 1, before) };
}

interface Hand {
  lifted: Handful;
  /** The skulls of the move that has just been played, by either player. */
  tossed: Handful;
  lift: (handful: Handful) => void;
}

/** A puzzle has refused a toss as a mistake, or the player has typed one and is asked for its row. */
function endsHandful(fact: Fact): boolean {
  if (fact.type === 'refused') return fact.refusal.reason === ('mistake' satisfies RefusalReason);
  return fact.type === 'asked' && fact.question.name === 'row';
}

/** Any change of position empties the hand, and so does a fact that ends the handful. */
export function useHand({ turns, position }: NimMatch, facts: Fact[] = []): Hand {
  const now = {
    moves: turns.length,
    skulls: rowsOf(position).join(),
    end: facts.find(endsHandful),
  };
  const [hand, setHand] = useState({ ...now, lifted: EMPTY_HAND, tossed: EMPTY_HAND });
  const isEnded = now.end !== undefined && now.end !== hand.end;
  if (hand.moves !== now.moves || hand.skulls !== now.skulls || isEnded) {
    const turn = now.moves > hand.moves ? turns.at(-1) : undefined;
    setHand({
      ...now,
      lifted: EMPTY_HAND,
      tossed: turn ? tossedIn(turn, hand.lifted) : EMPTY_HAND,
    });
  }
  return { ...hand, lift: (lifted) => setHand({ ...hand, lifted }) };
}
