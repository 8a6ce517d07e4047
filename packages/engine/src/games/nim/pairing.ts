import type { Rules } from '../../rules/rules.ts';
import { moverWins } from '../../strategy/solver.ts';
import { range } from '../../words/numbers.ts';
import { rowsOf, type Pile } from './pile.ts';
import type { NimSetup } from './setup.ts';

// Bouton's idea: split each row into groups of 1, 2, 4 and so on, and leave every group paired.

export interface Pairing {
  /** Skulls are first set aside in heaps of this many, which count for nothing. */
  heap: number;
}

export interface Group {
  size: number;
  /** A `single` is one of an odd number of ones, which are safe to leave if the last skull loses. */
  kind: 'aside' | 'paired' | 'single' | 'toss';
}

const SIZES = [32, 16, 8, 4, 2, 1];

const unpairedIn = (rests: number[]): number => rests.reduce((odd, rest) => odd ^ rest, 0);

const restsOf = (pile: Pile, { heap }: Pairing): number[] => rowsOf(pile).map((row) => row % heap);

/** Where the last skull loses, the idea turns round once only single skulls count. */
export function isEndgame(pile: Pile, pairing: Pairing, { last }: NimSetup): boolean {
  return last === 'loses' && restsOf(pile, pairing).every((rest) => rest <= 1);
}

/** The sizes of the groups in each row, once its heaps are set aside. */
export function groupSizesOf(pile: Pile, pairing: Pairing): number[][] {
  return restsOf(pile, pairing).map((rest) => SIZES.filter((size) => size & rest));
}

/** The groups that show why a safe position is safe. */
export function groupsOfSafe(pile: Pile, pairing: Pairing, setup: NimSetup): Group[][] {
  const kind = isEndgame(pile, pairing, setup) ? 'single' : 'paired';
  const heap: Group = { size: pairing.heap, kind: 'aside' };
  return groupSizesOf(pile, pairing).map((sizes, row) => [
    ...range(1, Math.floor((rowsOf(pile)[row] ?? 0) / heap.size)).map(() => heap),
    ...sizes.map((size): Group => ({ size, kind })),
  ]);
}

/** Every position that fits inside the rows, but for those that only reorder another. */
export function shapesWithin(rows: readonly number[]): number[][] {
  return rows
    .toSorted((a, b) => a - b)
    .reduce<number[][]>(
      (shapes, most) =>
        shapes.flatMap((shape) => range(shape.at(-1) ?? 0, most).map((row) => [...shape, row])),
      [[]],
    );
}

/** The pairing that agrees with the solver on every position of this game, if there is one. */
export function pairingOf(setup: NimSetup, rules: Rules<Pile>): Pairing | undefined {
  const piles = shapesWithin(rowsOf(setup)).map((skulls) => ({ skulls }));
  const heaps = [Infinity, ...range(2, Math.max(...rowsOf(setup)))];
  const isTrue = (pairing: Pairing): boolean =>
    piles.every(
      (pile) =>
        moverWins(rules, pile) ===
        (unpairedIn(restsOf(pile, pairing)) !== Number(isEndgame(pile, pairing, setup))),
    );
  return heaps.map((heap) => ({ heap })).find(isTrue);
}
