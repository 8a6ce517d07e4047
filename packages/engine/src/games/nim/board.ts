import type { Fact, Match } from '../../rules/game.ts';
import { hasComputer, playerAt } from '../../rules/seats.ts';
import { moverWins, winningMoves } from '../../strategy/solver.ts';
import { range } from '../../words/numbers.ts';
import { groupsOf, pairingOf, type Group } from './pairing.ts';
import { MAX_SKULLS, hasRows, rowsOf, totalOf, type Pile } from './pile.ts';
import { tossOf } from './rules.ts';
import type { NimMatch, NimSetup } from './setup.ts';

/** What an answer key lists: every pile, or every position that fits inside the rows. */
export function allPiles(setup: NimSetup): Pile[] {
  if (!hasRows(setup)) return range(1, MAX_SKULLS).map((skulls) => ({ skulls }));
  return rowsOf(setup)
    .reduce<number[][]>(
      (starts, most) => starts.flatMap((start) => range(0, most).map((row) => [...start, row])),
      [[]],
    )
    .map((skulls) => ({ skulls }));
}

/** The strategy map: every smaller pile that is safe to leave or, for rows, those within reach. */
export function pilesToLeave({ rules, position }: NimMatch): Pile[] {
  if (hasRows(position))
    return winningMoves(rules, position).map((move) => rules.play(position, move));
  return range(0, totalOf(position) - 1)
    .map((skulls) => ({ skulls }))
    .filter((pile) => !moverWins(rules, pile))
    .toReversed();
}

export function describeMap(match: NimMatch): string {
  const piles = pilesToLeave(match);
  if (piles.length === 0) return 'No safe position is within reach';
  const names = piles.map((pile) =>
    hasRows(pile) ? `(${rowsOf(pile).join(',')})` : totalOf(pile),
  );
  return `To win, leave ${names.join(hasRows(match.position) ? ' or ' : ', ')}`;
}

/** Each row's groups, where pairing them is the winning idea. */
export function groupsOnTable({ record, rules, position }: NimMatch): Group[][] | undefined {
  const pairing = hasRows(position) ? pairingOf(record.setup, rules) : undefined;
  return pairing && groupsOf(position, pairing);
}

export type Mood = 'watchful' | 'thinking' | 'cross' | 'gloating' | 'sulking';

/** How the chieftain looks. When two captives play, he gloats whoever wins. */
export function moodOf(
  { winner, record }: Match,
  now?: { isPausing: boolean; facts: Fact[] },
): Mood {
  const isBeaten =
    winner && hasComputer(record.setup) && playerAt(record.setup, winner) === 'human';
  if (winner) return isBeaten ? 'sulking' : 'gloating';
  if (now?.isPausing) return 'thinking';
  return now?.facts[0]?.type === 'refused' ? 'cross' : 'watchful';
}

/** A legal toss from rows, as it would be typed: "2 from 3". One pile needs no example. */
export function exampleToss({ legalMoves }: Match): string | undefined {
  const { count, row } = tossOf(legalMoves.at(-1) ?? '');
  return row === undefined ? undefined : `${count} from ${row}`;
}
