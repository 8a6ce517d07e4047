import {
  LEVELS,
  MAX_SKULLS,
  MIN_SKULLS,
  SIDES,
  randomSeed,
  type NimSetup,
} from '@last-move/engine';
import { oneOfFlag, wholeNumberFlag } from './usage.ts';

// The flags that `nim-game` and `last-move` have in common. One that is absent sets nothing.

export interface GameFlags {
  skulls?: string;
  first?: string;
  level?: string;
}

export function seedFrom(seed: string | undefined): number {
  return seed === undefined ? randomSeed() : wholeNumberFlag('--seed', seed);
}

export function computerFrom({
  first,
  level,
}: GameFlags): Partial<Pick<NimSetup, 'first' | 'level'>> {
  return {
    ...(first !== undefined && { first: oneOfFlag('--first', first, SIDES) }),
    ...(level !== undefined && { level: oneOfFlag('--level', level, LEVELS) }),
  };
}

export function nimSetupFrom({ skulls, ...flags }: GameFlags): Partial<NimSetup> {
  return {
    ...computerFrom(flags),
    ...(skulls !== undefined && {
      skulls: wholeNumberFlag('--skulls', skulls, MIN_SKULLS, MAX_SKULLS),
    }),
  };
}
