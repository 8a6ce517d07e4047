import { MAX_SKULLS } from '@last-move/engine/nim';
import { range } from '@last-move/engine/text';

// The brief's thought question. Players are counted from the one to move: 0, then 1, then 2.

const TOSSES = [1, 2, 3];
const PLAYERS = [0, 1, 2];

/** The losers that a player would like, best first. Nobody wants it to be 0, themselves. */
const PREFER_NEXT = [1, 2, 0];
const PREFER_PREVIOUS = [2, 1, 0];

/** Players are numbered from 1 here, starting with the one to move. */
export interface ThreePlayerPile {
  skulls: number;
  /** Those who can avoid losing even if the other two gang up on them. */
  sureToEscape: number[];
  loserIfAllPreferNext: number;
  loserIfAllPreferPrevious: number;
}

/** The piles that the mover can leave without losing on the spot. None, from the last skull. */
function pilesLeft(skulls: number): number[] {
  return TOSSES.map((count) => skulls - count).filter((left) => left > 0);
}

/** A result for each pile, worked out from the results for the piles that it can lead to. */
function solveUpwards<Result>(combine: (next: Result[]) => Result): Map<number, Result> {
  const results = new Map<number, Result>();
  for (const skulls of range(1, MAX_SKULLS)) {
    results.set(skulls, combine(pilesLeft(skulls).map((left) => results.get(left) as Result)));
  }
  return results;
}

/** After a toss, the same person is counted from a new mover. */
const beforeToss = (player: number): number => (player + 1) % PLAYERS.length;

function losers(preference: number[]): Map<number, number> {
  return solveUpwards<number>(
    (next) => preference.find((loser) => next.map(beforeToss).includes(loser)) ?? 0,
  );
}

function escapers(): Map<number, number[]> {
  return solveUpwards<number[]>((next) => {
    const outcomes = next.map((safe) => safe.map(beforeToss));
    // The mover needs one safe toss. The others must be safe after any.
    return PLAYERS.filter((player) =>
      player === 0
        ? outcomes.some((safe) => safe.includes(player))
        : outcomes.every((safe) => safe.includes(player)),
    );
  });
}

export function solveThreePlayerNim(): ThreePlayerPile[] {
  const [ifNext, ifPrevious] = [losers(PREFER_NEXT), losers(PREFER_PREVIOUS)];
  return [...escapers()].map(([skulls, safe]) => ({
    skulls,
    sureToEscape: safe.map((player) => player + 1),
    loserIfAllPreferNext: (ifNext.get(skulls) ?? 0) + 1,
    loserIfAllPreferPrevious: (ifPrevious.get(skulls) ?? 0) + 1,
  }));
}
