import type { Move } from '../../rules/rules.ts';
import { hasComputer } from '../../rules/seats.ts';
import type { Words } from '../../rules/words.ts';
import { inWords } from '../../words/numbers.ts';
import { countOf } from '../../words/text.ts';
import { hasRows, rowsOf, type Pile } from './pile.ts';
import { tossOf } from './rules.ts';
import { howMany } from './script.ts';
import type { NimSetup } from './setup.ts';

function tossed(move: Move): string {
  const { count, row } = tossOf(move);
  return row === undefined ? `${count}` : `${count} from row ${row}`;
}

export const words: Words<NimSetup, Pile> = {
  computer: 'The chieftain',
  summary: (setup) => `Toss ${howMany(setup)}: the last skull ${setup.last}.`,
  rules: (setup) => [
    `${hasComputer(setup) ? 'You and the chieftain' : 'Two players'} take turns at ${hasRows(setup) ? `${inWords(rowsOf(setup).length)} rows` : 'a row'} of skulls.`,
    `On your turn, toss ${howMany(setup)} into the cauldron.`,
    setup.last === 'loses'
      ? 'Whoever is left with the last skull loses.'
      : 'Whoever tosses the last skull wins.',
  ],
  position: ({ skulls }) =>
    typeof skulls === 'number' ? countOf(skulls, 'skull') : `${skulls.join(', ')} skulls`,
  deed: ({ move, to }) => `tossed ${tossed(move)}, leaving ${rowsOf(to).join(', ')}`,
  order: (move) => `Toss ${tossed(move)}`,
};
