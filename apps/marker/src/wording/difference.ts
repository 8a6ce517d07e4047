import { distance } from 'fastest-levenshtein';

export function commonLength(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/** How many characters must change, whatever their case. */
export const unlikeness = (a: string, b: string): number =>
  distance(a.toLowerCase(), b.toLowerCase());

/** What is taken out and what is put in, less all that the two texts share at either end. */
export function editBetween(from: string, to: string): string {
  const start = commonLength(from, to);
  const most = Math.min(from.length, to.length) - start;
  let end = 0;
  while (end < most && from.at(-1 - end) === to.at(-1 - end)) end++;
  const [removed, added] = [from, to].map((text) => text.slice(start, text.length - end));
  return JSON.stringify({ removed, added, isPrefix: start === 0 && !removed });
}
