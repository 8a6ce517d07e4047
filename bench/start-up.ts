import { node, race, ratio, scriptOf, type Figure } from './measure.ts';

const ROUNDS = 61;

function againstEmptyNode(name: string, limit: number, job: () => void): Figure {
  return ratio(`${name} / node -e 0`, limit, ...race(ROUNDS, job, () => node(['-e', '0'])));
}

export function startUp(): Figure[] {
  const input = 'day\n5\nmonth\n2\nmonth\n12\nday\n31\n';
  return [
    againstEmptyNode('A piped Days game', 1.6, () =>
      node([scriptOf('days-of-the-year')], { input }),
    ),
    againstEmptyNode('last-move solve days', 2.5, () =>
      node([scriptOf('last-move'), 'solve', 'days']),
    ),
  ];
}
