import type { BaseSetup, Game } from '@last-move/engine';
import { days, type DaysSetup } from '@last-move/engine/days';
import { nim, type NimSetup } from '@last-move/engine/nim';
import type { Grid } from '../grid.ts';
import type { Ladder } from '../ladder.ts';
import { daysGrid } from './days/grid.ts';
import { daysLadder } from './days/ladder.ts';
import { nimGrid } from './nim/grid.ts';
import { nimLadder } from './nim/ladder.ts';

/** What a game offers a learner. A game need offer nothing. */
export interface Lessons<Setup extends BaseSetup = BaseSetup> {
  game: Game;
  ladder: Ladder;
  grid(setup: Setup): Grid;
  /** What to change in the usual set-up, so that working backwards shows a pattern. */
  setupToStudy: Partial<Setup>;
}

const DAYS: Lessons<DaysSetup> = {
  game: days,
  ladder: daysLadder,
  grid: daysGrid,
  setupToStudy: {},
};
const NIM: Lessons<NimSetup> = {
  game: nim,
  ladder: nimLadder,
  grid: nimGrid,
  setupToStudy: { skulls: 20 },
};

export const LESSONS: readonly Lessons[] = [DAYS, NIM];

/** The easiest to begin with. */
export const FIRST_LESSONS: Lessons = NIM;

export function lessonsOf(gameName: string): Lessons | undefined {
  return LESSONS.find(({ game }) => game.name === gameName);
}
