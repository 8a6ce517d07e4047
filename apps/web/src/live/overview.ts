import type { Highlight } from './Diagram.tsx';

// The overview merges the loops of all a chart's questions into one, and adds two more states.

export const OVERVIEW_STATES = [
  'prompting',
  'awaitingMove',
  'validating',
  'computerThinking',
  'won',
];

export const nameOf = (stateId: string): string => stateId.slice(stateId.lastIndexOf('.') + 1);

const isInWon = (stateId: string): boolean => stateId.split('.')[0] === 'won';

/** A way through the whole chart, as it runs through the overview. */
export function inOverview(stateIds: string[]): Highlight {
  // `won` asks for a rematch with a loop of its own. That is worth showing only for a refusal.
  const isRefusal = stateIds.map(nameOf).join().endsWith('validating,awaitingMove');
  const names = stateIds.map((id) => (isInWon(id) && !isRefusal ? 'won' : nameOf(id)));
  const states = names
    .filter((name) => OVERVIEW_STATES.includes(name))
    .filter((name, index, drawn) => name !== drawn[index - 1]);
  return {
    states,
    edges: states.slice(1).map((name, index) => `${states[index]} ${name}`),
    current: OVERVIEW_STATES.find((name) => name === names.at(-1)),
  };
}

/** The same way in words, which go on to the present state even if the overview leaves it out. */
export function namesInOverview(stateIds: string[]): string[] {
  const { states, current } = inOverview(stateIds);
  return current ? states : [...states, `${nameOf(stateIds.at(-1) ?? '')} (not in the overview)`];
}
