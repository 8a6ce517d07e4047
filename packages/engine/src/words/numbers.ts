/** An optional sign and ASCII digits, and nothing else that `Number` would take. */
export function parseWholeNumber(text: string): number | undefined {
  return /^[+-]?[0-9]+$/.test(text) ? Number(text) : undefined;
}

/** Both ends included; empty when `last` is below `first`. */
export function range(first: number, last: number): number[] {
  const numbers: number[] = [];
  for (let number = first; number <= last; number++) numbers.push(number);
  return numbers;
}

const SMALL_NUMBERS = 'zero one two three four five six seven eight nine ten'.split(' ');

/** As prose has it: small numbers are spelled out. */
export function inWords(number: number): string {
  return SMALL_NUMBERS[number] ?? `${number}`;
}

/** The length of the shortest block that the values repeat, from their start. */
export function periodOf(values: readonly unknown[]): number {
  const repeats = (period: number): boolean =>
    values.slice(period).every((value, index) => value === values[index]);
  return range(1, values.length).find(repeats) ?? 0;
}

/** Whole numbers with commas, semicolons or spaces between them, in brackets or not. */
export function parseNumberList(text: string): number[] | undefined {
  const numbers = text
    .normalize('NFKC')
    .split(/[\s,;[\]()]+|\b(?:and|or)\b/)
    .filter(Boolean)
    .map(parseWholeNumber);
  return numbers.length > 0 && numbers.every((number) => number !== undefined)
    ? numbers
    : undefined;
}
