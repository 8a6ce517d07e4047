import { printable, quote } from '../words/text.ts';
import { hasComputer, type Seating } from './seats.ts';
import { accept, refuse, type Verdict } from './verdict.ts';

const MAX_NAME_LENGTH = 40;
/** Room for the longest emoji, but not for a letter under a heap of accents. */
const MOST_UNITS_A_CHARACTER = 16;

/** Characters are counted as the eye counts them. */
export function isShortName(name: string): boolean {
  if (name.length <= MAX_NAME_LENGTH) return true;
  if (name.length > MAX_NAME_LENGTH * MOST_UNITS_A_CHARACTER) return false;
  return [...new Intl.Segmenter().segment(name)].length <= MAX_NAME_LENGTH;
}

export function readName(text: string): Verdict<string> {
  const name = printable(text).trim();
  if (isShortName(name)) return accept(name);
  return refuse('too-long', `A name has at most ${MAX_NAME_LENGTH} characters: ${quote(name)}.`);
}

/** The set-up as this player's own. Two humans' names belong to their game, and stay. */
export function underName<Setup extends Seating>(setup: Setup, name: string): Setup {
  return hasComputer(setup) ? { ...setup, names: name ? [name] : [] } : setup;
}
