import type { Score } from '../chart/vocabulary.ts';
import type { Match } from '../rules/match.ts';
import { hasComputer, playerAt, type Seat } from '../rules/seats.ts';
import { nameOf, variantTitle } from '../words/describe.ts';
import type { OpenedGame, SavedGame } from './autosave.ts';

/** The same two sides whoever moved first: a human before the computer, and otherwise by name. */
export function sidesOf(match: Match): readonly [Seat, Seat] {
  const { setup } = match.record;
  const isInOrder = hasComputer(setup)
    ? playerAt(setup, 1) === 'human'
    : nameOf(match, 1) < nameOf(match, 2);
  return isInOrder ? [1, 2] : [2, 1];
}

export function rivalsOf(match: Match): string[] {
  return sidesOf(match).map((seat) => nameOf(match, seat));
}

/** An unfinished game adds nothing, which is all that undoing a win needs. */
export function scoreAfter([first, second]: Score, match: Match): Score {
  const [firstSeat, secondSeat] = sidesOf(match);
  return [first + Number(match.winner === firstSeat), second + Number(match.winner === secondSeat)];
}

/** Where a running score picks up: the same rivals' saved games, but for the one in hand. */
export function scoreBefore(saved: readonly SavedGame[], current: OpenedGame): Score {
  const keyOf = (match: Match): string => JSON.stringify([variantTitle(match), rivalsOf(match)]);
  return saved
    .filter(({ id, match }) => id !== current.id && keyOf(match) === keyOf(current.match))
    .reduce<Score>((score, { match }) => scoreAfter(score, match), [0, 0]);
}

export function scoreLine(match: Match, score: Score): string {
  const sides = hasComputer(match.record.setup) ? ['Human', 'Computer'] : rivalsOf(match);
  return sides.map((side, index) => `${side} - ${score[index]}`).join(', ');
}
