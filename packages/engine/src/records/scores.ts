import { nameOf } from '../rules/describe.ts';
import type { Match } from '../rules/game.ts';
import { humanHasMoved } from '../rules/match.ts';
import { hasComputer, playerAt, type Score, type Seat } from '../rules/seats.ts';
import { houseRulesOf } from '../rules/setup.ts';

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

/** A game counts once it is won, if a human had a hand in it. */
export function hasResult(match: Match): boolean {
  return match.winner !== null && humanHasMoved(match);
}

export function scoreAfter([first, second]: Score, match: Match): Score {
  if (!hasResult(match)) return [first, second];
  return match.winner === sidesOf(match)[0] ? [first + 1, second] : [first, second + 1];
}

/** Equal for games that share a score: those between the same rivals, under the same rules. */
export function scoreKeyOf(match: Match): string {
  const { game, record } = match;
  const rules = houseRulesOf(game, record.setup).map(({ name, value }) => [name, value]);
  return JSON.stringify([game.name, rules, hasComputer(record.setup), rivalsOf(match)]);
}

/** The score that the current game's rivals have made in the saved games. */
export function runningScore(saved: readonly Match[], current: Match): Score {
  const key = scoreKeyOf(current);
  return saved
    .filter((match) => match.game.name === current.game.name && scoreKeyOf(match) === key)
    .reduce<Score>((score, match) => scoreAfter(score, match), [0, 0]);
}

export function scoreLine(match: Match, score: Score): string {
  const sides = hasComputer(match.record.setup) ? ['Human', 'Computer'] : rivalsOf(match);
  return sides.map((side, index) => `${side} - ${score[index]}`).join(', ');
}
