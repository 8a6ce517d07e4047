import { printable, quote } from '../words/text.ts';
import type { Match } from './game.ts';
import { hasComputer, type BaseSetup } from './seats.ts';
import { accept, refuse, type Verdict } from './verdict.ts';

export const MAX_NAME_LENGTH = 40;
/** Room for the longest emoji, but not for a letter under a heap of accents. */
const MAX_UNITS_PER_CHARACTER = 16;

/** Characters are counted as the eye counts them. */
export function isShortName(name: string): boolean {
  if (name.length <= MAX_NAME_LENGTH) return true;
  if (name.length > MAX_NAME_LENGTH * MAX_UNITS_PER_CHARACTER) return false;
  return [...new Intl.Segmenter().segment(name)].length <= MAX_NAME_LENGTH;
}

/** Whether stored data is the names of up to two players. */
export function areNames(data: unknown): boolean {
  const isName = (name: unknown): boolean => typeof name === 'string' && isShortName(name);
  return Array.isArray(data) && data.length <= 2 && data.every(isName);
}

export function readName(text: string): Verdict<string> {
  const name = printable(text).trim();
  if (isShortName(name)) return accept(name);
  return refuse('too-long', `A name has at most ${MAX_NAME_LENGTH} characters: ${quote(name)}.`);
}

/** The set-up as this player's own. Two humans' names belong to their game, and stay. */
export function withPlayerName<Setup extends BaseSetup>(setup: Setup, name: string): Setup {
  return hasComputer(setup) ? { ...setup, names: name ? [name] : [] } : setup;
}

/** The name in the first of these games that was played against the computer. */
export function nameAgainstComputer(games: readonly { match: Match }[]): string {
  const game = games.find(({ match }) => hasComputer(match.record.setup));
  return game?.match.record.setup.names[0] ?? '';
}
