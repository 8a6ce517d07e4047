import type { Match } from '@last-move/engine';
import { STAR_NAMES, ladderPlaceOf } from '@last-move/learning';

/** "step 3 of 7" */
export function describeStep(match: Match): string | undefined {
  const place = ladderPlaceOf(match);
  return place && `step ${place.number} of ${place.ladder.steps.length}`;
}

/** A star for each of `STAR_NAMES`, filled if it is earned. */
export function drawStars(earned: number): string[] {
  return STAR_NAMES.map((_, index) => (index < earned ? '★' : '☆'));
}
