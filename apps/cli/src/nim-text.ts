import {
  NIM_QUESTIONS,
  OPTIONS_TITLE,
  createNarrator,
  optionsOpen,
  scoreLine,
  type Fact,
  type NimRecord,
} from '@last-move/engine';
import { wrapProse } from '@last-move/terminal';

// Fixed, so that the output is the same in every terminal and pipe.
const COLUMNS = 78;

function table(skulls: number): string[] {
  return skulls > 1 ? ['0'.repeat(skulls)] : [];
}

/** The lines that follow the story: the table, the questions and the score. */
function interfaceLines(fact: Fact<NimRecord>): string[] {
  switch (fact.type) {
    case 'started':
    case 'moved':
      return table(fact.position.skulls);
    case 'asked':
      return [...(fact.question === 'skulls' ? [OPTIONS_TITLE] : []), NIM_QUESTIONS[fact.question]];
    case 'turn':
      return optionsOpen(fact) ? ['(Before your first toss, you may type o for Options.)'] : [];
    case 'refused':
      return [NIM_QUESTIONS[fact.question]];
    case 'scored':
      return [scoreLine(fact.score)];
    default:
      return [];
  }
}

export function createNimText(seed: number): (fact: Fact<NimRecord>) => string {
  const narrate = createNarrator(seed);
  return (fact) =>
    [...narrate(fact).map((paragraph) => wrapProse(paragraph, COLUMNS)), ...interfaceLines(fact)]
      .map((paragraph) => `\n${paragraph}\n`)
      .join('');
}
