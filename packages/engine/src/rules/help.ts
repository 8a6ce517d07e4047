import { capitalised, listOf } from '../words/text.ts';
import type { Field } from './fields.ts';
import type { Match } from './game.ts';
import { HELPS, type BaseSetup, type Help } from './seats.ts';
import { accept, refuse } from './verdict.ts';

export function allows({ without }: BaseSetup, help: Help): boolean {
  return !without.includes(help);
}

/** Says which help is switched off: "Hints and the map are switched off in this game." */
export function describeHelpOff({ without }: BaseSetup): string | undefined {
  if (without.length === 0) return undefined;
  const names = without.map((help) => (help === 'map' ? 'the map' : help));
  const verb = without.length > 1 || without.includes('hints') ? 'are' : 'is';
  return `${capitalised(listOf(names, 'and'))} ${verb} switched off in this game.`;
}

/** The same, short enough for a title bar: "No hints or map". */
export function labelHelpOff({ without }: BaseSetup): string | undefined {
  return without.length > 0 ? `No ${listOf(without)}` : undefined;
}

/** A class's limits belong to the class's game. A game that the player sets up has none. */
export function withAllHelp<Setup extends BaseSetup>(setup: Setup): Setup {
  return { ...setup, without: [] };
}

/** Why a game cannot be reviewed now, if it cannot. In mid-game, a review is as good as a hint. */
export function whyNoReview({ record: { setup }, winner }: Match): string | undefined {
  if (!allows(setup, 'review')) return 'This game was set up without review.';
  if (winner || allows(setup, 'hints')) return undefined;
  return 'Hints are switched off in this game, so you can review it only once it is over.';
}

export function canReview(match: Match): boolean {
  return whyNoReview(match) === undefined;
}

/** What a teacher has switched off. A link or a flag sets it, and a player's form never asks. */
export const withoutField: Field<readonly Help[]> = {
  label: 'Help that is switched off',
  default: [],
  expects: `any of ${listOf(HELPS, 'and')}, or none`,
  read(text) {
    const words = text
      .toLowerCase()
      .split(/[\s,;]+/)
      .filter((word) => !['', 'and', 'none'].includes(word));
    const named = words.map((word) => HELPS.find((help) => help === word || help === `${word}s`));
    return named.includes(undefined)
      ? refuse('not-a-choice', '')
      : accept(HELPS.filter((help) => named.includes(help)));
  },
  write: (helps) => helps.join(', ') || 'none',
  holds: (data) =>
    Array.isArray(data) &&
    data.every((item, index) => HELPS.includes(item as Help) && data.indexOf(item) === index),
  appliesTo: () => false,
};
