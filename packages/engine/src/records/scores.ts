import type { Score } from '../chart/vocabulary.ts';
import { humanHasMoved, type Match } from '../rules/match.ts';
import { hasComputer, playerAt, type Seat } from '../rules/seats.ts';
import { nameOf, variantTitle } from '../words/describe.ts';
import type { SavedGame } from './saves.ts';

/** The same two sides whoever moved first: a human before the computer, and otherwise by name. */
function sidesOf(match: Match): readonly [Seat, Seat] {
  const { setup } = match.record;
  const isInOrder = hasComputer(setup)
    ? playerAt(setup, 1) === 'human'
    : nameOf(match, 1) < nameOf(match, 2);
  return isInOrder ? [1, 2] : [2, 1];
}

export function rivalsOf(match: Match): string[] {
  return sidesOf(match).map((seat) => nameOf(match, seat));
}

/** A game counts once it is won, if a human had a hand in it. */
export function hasResult(match: Match): boolean {
  return match.winner !== null && humanHasMoved(match);
}

/** With `by` at -1 it takes a result back. */
export function scoreAfter([first, second]: Score, match: Match, by = 1): Score {
  if (!hasResult(match)) return [first, second];
  return match.winner === sidesOf(match)[0] ? [first + by, second] : [first, second + by];
}

/** The saved results of the same rivals, under the same rules. */
export function runningScore(saved: readonly SavedGame[], current: Match): Score {
  const keyOf = (match: Match): string => JSON.stringify([variantTitle(match), rivalsOf(match)]);
  const key = keyOf(current);
  return saved
    .filter(({ match }) => match.game.name === current.game.name && keyOf(match) === key)
    .reduce<Score>((score, { match }) => scoreAfter(score, match), [0, 0]);
}

export function scoreLine(match: Match, score: Score): string {
  const sides = hasComputer(match.record.setup) ? ['Human', 'Computer'] : rivalsOf(match);
  return sides.map((side, index) => `${side} - ${score[index]}`).join(', ');
}
