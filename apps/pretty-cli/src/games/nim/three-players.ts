import { periodOf } from '@last-move/engine/text';
import { solveThreePlayerNim } from '@last-move/learning';
import { print, printJson, wrap } from '../../screen/print.ts';

const ASSUMPTIONS = `Assumptions: three players toss one to three skulls in a fixed order, and player 1 is to move. Whoever takes the last skull loses, and the other two escape. All play perfectly, and care first for escaping.`;

export function solveForThree(json: boolean): void {
  const piles = solveThreePlayerNim();
  if (json) {
    console.error(ASSUMPTIONS);
    return printJson(piles);
  }
  const lastSafe = piles.findLast(({ sureToEscape }) => sureToEscape.length > 0)?.skulls ?? 0;
  const nextPeriod = periodOf(piles.map((pile) => pile.loserIfAllPreferNext));
  const previousPeriod = periodOf(piles.map((pile) => pile.loserIfAllPreferPrevious));
  const rows = [
    ['', 'Sure to', 'Loser:', 'Loser:'],
    ['Skulls', 'escape', 'next', 'previous'],
    ...piles.map((pile) => [
      pile.skulls,
      pile.sureToEscape.join(', ') || 'nobody',
      pile.loserIfAllPreferNext,
      pile.loserIfAllPreferPrevious,
    ]),
  ];
  print(
    rows
      .map((row) =>
        row
          .map((cell) => `${cell}`.padEnd(9))
          .join('')
          .trimEnd(),
      )
      .join('\n'),
    wrap(ASSUMPTIONS),
    wrap(
      `The rules alone do not decide it. From ${lastSafe + 1} skulls up (computed to ${piles.length}), no player can be sure of escaping if the other two gang up.`,
    ),
    wrap(
      `A shared preference does decide it. If all prefer the next player to lose, the loser repeats with period ${nextPeriod}; if the previous player, with period ${previousPeriod}.`,
    ),
  );
}
