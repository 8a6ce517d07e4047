import {
  LESSONS,
  daysAnswerKey,
  nimAnswerKey,
  periodOf,
  solveThreePlayerNim,
  type GameName,
} from '@last-move/engine';
import { UsageError, oneOfFlag, wrapProse } from '@last-move/terminal';
import { drawNimMap } from '../drawing/skulls.ts';
import { drawDaysMap } from '../drawing/year.ts';
import { columnsOf } from '../screen/screen.ts';

export interface SolveFlags {
  json?: boolean;
  players?: string;
}

const ASSUMPTIONS =
  'Assumptions: three players toss one to three skulls in a fixed order, and player 1 is to move. Whoever takes the last skull loses, and the other two escape. All play perfectly, and care first for escaping.';

const width = (): number => columnsOf(process.stdout);
const wrap = (paragraph: string): string => wrapProse(paragraph, width());

function print(...blocks: string[]): void {
  process.stdout.write(`${blocks.join('\n\n')}\n`);
}

/** An object a line, so that both programs and people can read it. */
function printJson(rows: object[]): void {
  print(`[\n${rows.map((row) => JSON.stringify(row)).join(',\n')}\n]`);
}

function solveForThree(json: boolean): void {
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

export function solve(game: GameName, { json = false, players = '2' }: SolveFlags): void {
  if (oneOfFlag('--players', players, ['2', '3']) === '3') {
    if (game !== 'nim') throw new UsageError('Only nim is solved for three players.');
    return solveForThree(json);
  }
  if (json) return printJson(game === 'days' ? daysAnswerKey() : nimAnswerKey());
  const map = game === 'days' ? drawDaysMap(width()) : drawNimMap();
  print(map.join('\n'), wrap(LESSONS[game].idea));
}
