import type { Score } from '../chart/conversation.ts';
import type { NimQuestion } from './answers.ts';
import { MAX_SKULLS, MIN_SKULLS } from './rules.ts';

// The brief's interface lines. The chieftain's own voice is in `script.ts`.

export const OPTIONS_TITLE = 'Options Menu:';

export const NIM_QUESTIONS: Record<NimQuestion, string> = {
  toss: 'How many skulls do you toss into the cauldron?',
  skulls: `Number of skulls (between ${MIN_SKULLS} and ${MAX_SKULLS}) ?`,
  first: 'Who goes first (Human or Computer)?',
  level: 'Difficulty level (Simple or No Chance)?',
  again: 'Want to play another game? (Yes or No)',
};

export const CHOICE_LABELS = {
  human: 'Human',
  computer: 'Computer',
  simple: 'Simple',
  'no-chance': 'No Chance',
  yes: 'Yes',
  no: 'No',
} as const;

export const NIM_RULES = [
  'You and the chieftain take turns at a row of skulls.',
  'On your turn, toss one, two or three of them into the cauldron.',
  'Whoever is left with the last skull loses.',
] as const;

export function scoreLine({ human, computer }: Score): string {
  return `Human - ${human}, Computer - ${computer}`;
}
