import { expect } from 'vitest';
import { DAYS_SCENARIOS } from './days.ts';
import { NIM_SCENARIOS } from './nim.ts';
import type { FrontEnd, Outcome } from './scenario.ts';

export type { Deed, Outcome, Scenario } from './scenario.ts';

export const SCENARIOS = [...DAYS_SCENARIOS, ...NIM_SCENARIOS];

export const SEED = 1;

export const scenariosFor = (frontEnd: FrontEnd) =>
  SCENARIOS.filter(({ except }) => !except[frontEnd]);

/** The briefs' own questions. */
export const PROMPTS: Record<string, string> = {
  turn: 'Do you want to increase the day or the month? (day or month):',
  day: 'Which day do you want to pick:',
  month: 'Which month do you want to pick:',
  toss: 'How many skulls do you toss into the cauldron?',
  row: 'From which row?',
  skulls: 'Number of skulls (between 5 and 50) ?',
  first: 'Who goes first (Human or Computer)?',
  level: 'Difficulty level (Simple or No Chance)?',
  again: 'Want to play another game? (Yes or No)',
};

/** However the text was wrapped, it says these things in this order. */
export function expectTold(text: string, { story = [], tells = [] }: Partial<Outcome>) {
  let rest = text.replace(/[\s│]+/g, ' ');
  for (const words of [...story, ...tells]) {
    expect(rest).toMatch(words);
    rest = rest.slice(rest.search(words) + 1);
  }
}
