import { computerFields, numberField } from '../../rules/fields.ts';
import type { Match } from '../../rules/match.ts';
import type { Seating } from '../../rules/seats.ts';
import { range } from '../../words/numbers.ts';
import type { Pile } from './rules.ts';

export const MIN_SKULLS = 5;
export const MAX_SKULLS = 50;
const MAX_TOSS = 3;

/** How many skulls may be tossed at once. */
export const TOSSES = range(1, MAX_TOSS);

export interface NimSetup extends Seating {
  skulls: number;
}

export type NimMatch = Match<NimSetup, Pile>;

export const fields = {
  skulls: numberField({ label: 'Skulls', least: MIN_SKULLS, most: MAX_SKULLS, default: 5 }),
  ...computerFields('computer'),
};
