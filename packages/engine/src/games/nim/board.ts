import { moverWins } from '../../strategy/solver.ts';
import { range } from '../../words/numbers.ts';
import type { Pile } from './rules.ts';
import { MAX_SKULLS, type NimMatch } from './setup.ts';

/** Every pile that an answer key lists. */
export function allPiles(): Pile[] {
  return range(1, MAX_SKULLS).map((skulls) => ({ skulls }));
}

/** The strategy map: the smaller piles on which the mover loses, largest first. */
export function pilesToLeave({ rules, position }: NimMatch): number[] {
  return range(1, position.skulls - 1)
    .filter((skulls) => !moverWins(rules, { skulls }))
    .toReversed();
}
