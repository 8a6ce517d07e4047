import type { Match } from '@last-move/engine';
import type { OpenedGame, Saves } from '@last-move/play';
import { LESSONS, lessonsOf } from './games/index.ts';
import {
  isOnStep,
  ladderProgress,
  starsFor,
  type Ladder,
  type Step,
  type StepProgress,
} from './ladder.ts';

export const LADDERS: readonly Ladder[] = LESSONS.map(({ ladder }) => ladder);

/** A game need not have one. */
export function ladderOf(gameName: string): Ladder | undefined {
  return lessonsOf(gameName)?.ladder;
}

export interface Place {
  ladder: Ladder;
  step: Step;
  /** Counts from 1. */
  number: number;
}

/** Any game whose set-up is on a ladder has a place there, however it was started. */
export function ladderPlaceOf(match: Match): Place | undefined {
  const ladder = ladderOf(match.game.name);
  const step = ladder?.steps.find((each) => isOnStep(ladder, each, match));
  return ladder && step && { ladder, step, number: ladder.steps.indexOf(step) + 1 };
}

export interface Climb {
  ladder: Ladder;
  /** What this game has earned. */
  stars: number;
  steps: StepProgress[];
  /** The step above or, from the top, the lowest that has not been won. */
  next: StepProgress | undefined;
}

/** Where a win on a ladder leads. Somebody else's game, which is not saved here, leads nowhere. */
export function climbAfter({ match, key }: OpenedGame, saves: Saves): Climb | undefined {
  const place = ladderPlaceOf(match);
  // Counting stars asks the solver, and a game that is on no ladder may be too large for it.
  const stars = place ? starsFor(match) : 0;
  if (!place || stars === 0 || key === undefined) return undefined;
  const { steps, next } = ladderProgress(
    place.ladder,
    saves.list().map((game) => game.match),
  );
  return { ladder: place.ladder, stars, steps, next: steps[place.number] ?? next };
}
