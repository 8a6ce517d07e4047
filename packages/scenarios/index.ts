import { expect } from 'vitest';
import { DAYS_SCENARIOS } from './days.ts';
import { NIM_SCENARIOS } from './nim.ts';
import type { FrontEnd, Outcome, Scenario } from './scenario.ts';

export type { Deed, Outcome, Scenario } from './scenario.ts';

export const SCENARIOS = [...DAYS_SCENARIOS, ...NIM_SCENARIOS];

export const SEED = 1;

/** Where the brief asks for one of its two levels, a friendly game asks for any of the three. */
export function withAnyLevel(scenario: Scenario): Scenario {
  const steps = scenario.steps.map((step) =>
    step.asks === 'level' ? { ...step, asks: 'anyLevel' } : step,
  );
  return { ...scenario, steps };
}

export function scenariosFor(frontEnd: FrontEnd): Scenario[] {
  const playable = SCENARIOS.filter(({ except }) => !except[frontEnd]);
  return frontEnd === 'strict' ? playable : playable.map(withAnyLevel);
}

/** The briefs' own questions, and two that the friendly games add: `row` and `anyLevel`. */
export const PROMPTS: Record<string, string> = {
  turn: 'Do you want to increase the day or the month? (day or month):',
  day: 'Which day do you want to pick:',
  month: 'Which month do you want to pick:',
  toss: 'How many skulls do you toss into the cauldron?',
  row: 'From which row?',
  skulls: 'Number of skulls (between 5 and 50) ?',
  first: 'Who goes first (Human or Computer)?',
  level: 'Difficulty level (Simple or No Chance)?',
  anyLevel: 'Difficulty level (Simple, Cunning or No Chance)?',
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
