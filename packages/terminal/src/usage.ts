import { parseWholeNumber, quote } from '@last-move/engine';

export const EXIT_USAGE = 2;

/** The command line is wrong. The message names the cause. */
export class UsageError extends Error {}

export function wholeNumberFlag(
  flag: string,
  text: string,
  least = 0,
  most = Number.MAX_SAFE_INTEGER,
): number {
  const value = parseWholeNumber(text);
  if (value !== undefined && value >= least && value <= most) return value;
  throw new UsageError(
    `${flag} must be a whole number from ${least} to ${most}, not ${quote(text)}.`,
  );
}

export function oneOfFlag<Choice extends string>(
  flag: string,
  text: string,
  choices: readonly Choice[],
): Choice {
  const choice = choices.find((word) => word === text.toLowerCase().replace(' ', '-'));
  if (choice) return choice;
  throw new UsageError(`${flag} must be ${choices.join(' or ')}, not ${quote(text)}.`);
}
