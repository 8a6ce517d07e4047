import { MONTH_NAMES } from '@last-move/engine/days';
import { distance } from 'fastest-levenshtein';
import type { Values } from '../cases/dialogue.ts';

// Finds the days, months and players in a program's text. No other word has a meaning here.

/** A number with any ordinal ending, or a word. A capital starts a new word, as in `MayIt is`. */
const WORD = /\d+(?: ?(?:st|nd|rd|th|ST|ND|RD|TH)\b)?|\p{Lu}?\p{Ll}+|\p{Lu}+(?!\p{Ll})|\p{L}+/gu;
const MONTHS = MONTH_NAMES.map((name) => name.toLowerCase());
const SPELT_NUMBERS = new Map([
  ['one', '1'],
  ['two', '2'],
]);

/** The one month that a lower-case word names, even if it is shortened or a little misspelt. */
function monthNamed(word: string): string | undefined {
  const allowedEdits = word.length > 4 ? 2 : word.length - 3;
  const editsTo = (month: string): number => (month.startsWith(word) ? 0 : distance(month, word));
  const near = MONTHS.filter((month) => month[0] === word[0] && editsTo(month) <= allowedEdits);
  const [nearest, next] = near.sort((a, b) => editsTo(a) - editsTo(b));
  return nearest && next && editsTo(next) === editsTo(nearest) ? undefined : nearest;
}

function masked(word: string): string {
  if (/^\d/.test(word) || SPELT_NUMBERS.has(word)) return '#';
  return monthNamed(word) ? '@' : word;
}

/**
 * What stays the same each time that a message is printed: its letters in lower case, with `#` for
 * each number and `@` for each month.
 */
export function shapeOf(text: string): string {
  return (text.match(WORD) ?? []).map((word) => masked(word.toLowerCase())).join('');
}

const SAYS: Record<keyof Values, (word: string, value: string) => boolean> = {
  // Where the brief asks for an ordinal, its ending is part of the job and must be right.
  day: (word, day) => [`${parseInt(word)}`, word.replace(/^0+| /g, '')].includes(day),
  month: (word, month) => monthNamed(word) === month.toLowerCase(),
  player: (word, player) => (SPELT_NUMBERS.get(word) ?? word) === player,
};

/** The word with which a text gives one value. */
export const findValue = (text: string, name: keyof Values, value: string): string | undefined =>
  text.match(WORD)?.find((word) => SAYS[name](word.toLowerCase(), value));

export const entriesOf = (values: Values): [keyof Values, string][] =>
  Object.entries(values) as [keyof Values, string][];

export const shows = (text: string, values: Values): boolean =>
  entriesOf(values).every(([name, value]) => findValue(text, name, value));
