import { stripVTControlCharacters } from 'node:util';
import {
  MAX_NAME_LENGTH,
  SIDES,
  explainDaysRefusal,
  judgeStart,
  newDaysRecord,
  newNimRecord,
  printable,
  quote,
  type CalendarDate,
  type DaysRecord,
  type NimRecord,
} from '@last-move/engine';
import {
  UsageError,
  computerFrom,
  nimSetupFrom,
  oneOfFlag,
  seedFrom,
  type GameFlags,
} from '@last-move/terminal';

/** Fixed, because a browser keeps its saved games by port. It spells 31 December. */
export const DEFAULT_PORT = 3112;

export interface DaysFlags extends Omit<GameFlags, 'skulls'> {
  start?: string;
  names?: string[];
  opponent?: string;
  seed?: string;
}

export interface NimFlags extends GameFlags {
  name?: string;
  seed?: string;
}

export function nameFrom(text: string): string {
  const name = printable(stripVTControlCharacters(text)).trim();
  if (name.length <= MAX_NAME_LENGTH) return name;
  throw new UsageError(`A name has at most ${MAX_NAME_LENGTH} characters: ${quote(name)}.`);
}

export function startFrom(text: string): CalendarDate {
  const verdict = judgeStart(text);
  if (verdict.kind === 'date') return verdict.date;
  throw new UsageError(`Cannot start on ${quote(text)}. ${explainDaysRefusal(verdict.refusal)}`);
}

export function daysFrom(flags: DaysFlags): DaysRecord {
  const computer = computerFrom(flags);
  const implied = Object.keys(computer).length > 0 ? 'computer' : 'human';
  const opponent = oneOfFlag('--opponent', flags.opponent ?? implied, SIDES);
  if (opponent === 'human' && implied === 'computer') {
    throw new UsageError('--level and --first need --opponent computer.');
  }
  const names = (flags.names ?? []).map(nameFrom);
  if (names.length > (opponent === 'human' ? 2 : 1)) {
    throw new UsageError('--names takes one name for each human. Quote a name that has a space.');
  }
  const start = flags.start === undefined ? {} : { start: startFrom(flags.start) };
  return newDaysRecord({ ...computer, ...start, opponent, names }, seedFrom(flags.seed));
}

export function nimFrom(flags: NimFlags): NimRecord {
  const names = flags.name ? [nameFrom(flags.name)] : [];
  return newNimRecord({ ...nimSetupFrom(flags), names }, seedFrom(flags.seed));
}
