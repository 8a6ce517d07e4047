import type { Fact, Match } from '../../rules/game.ts';
import { hasComputer, playerAt } from '../../rules/seats.ts';
import { moverWins, winningMoves } from '../../strategy/solver.ts';
import { range } from '../../words/numbers.ts';
import { groupsOfSafe, pairingOf, type Group } from './pairing.ts';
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

/**
 * Where pairing is the winning idea: the skulls of a winning toss, and the groups that it leaves.
 * The groups that have no partner now are not shown, because tossing one of them can lose.
 */
export function groupsOnTable(match: NimMatch): Group[][] | undefined {
  const { record, rules, position } = match;
  const pairing = hasRows(position) ? pairingOf(record.setup, rules) : undefined;
  if (!pairing) return undefined;
  const [safe = position] = pilesToLeave(match);
  return groupsOfSafe(safe, pairing, record.setup).map((groups, row) => {
    const size = (rowsOf(position)[row] ?? 0) - (rowsOf(safe)[row] ?? 0);
    return size > 0 ? [...groups, { size, kind: 'toss' }] : groups;
  });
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
