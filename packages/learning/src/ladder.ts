import {
  defaultSetup,
  fieldValue,
  newRecord,
  playerAt,
  replay,
  reviewOf,
  sameData,
  type BaseSetup,
  type Game,
  type Match,
} from '@last-move/engine';

// Progress is never stored. It is worked out from the saved games, so every backup holds it.

/** A game against the computer, which the player can win by force. */
export interface Step<Setup extends BaseSetup = BaseSetup> {
  name: string;
  /** What is special about it, in a few words. */
  summary: string;
  /** Saved games are matched to the step by this, so a change takes the players' stars away. */
  setup: Partial<Setup>;
}

/** A game's steps, easiest first. None is locked. */
export interface Ladder<Setup extends BaseSetup = BaseSetup> {
  game: Game<Setup>;
  steps: Step<Setup>[];
}

/** What each star is given for. A star counts only together with those before it. */
export const STAR_NAMES = ['Won', 'No help', 'No mistakes'] as const;

export interface StepProgress extends Step {
  /** Counts from 1. */
  number: number;
  /** The most that one game has earned. */
  stars: number;
}

export interface LadderProgress {
  steps: StepProgress[];
  stepsWon: number;
  /** The lowest step that has not been won. */
  next: StepProgress | undefined;
}

function setupOf({ game }: Ladder, step: Step): BaseSetup {
  return { ...defaultSetup(game), opponent: 'computer', ...step.setup };
}

/** A new game on a step. After another game, it has that one's player and its class's limits. */
export function startStep(
  ladder: Ladder,
  step: Step,
  { names = [], without = [] }: Partial<BaseSetup> = {},
): Match {
  return replay(ladder.game, newRecord(ladder.game, { ...setupOf(ladder, step), names, without }));
}

/** The player's name makes no difference, and nor does help that was switched off. */
export function isOnStep(ladder: Ladder, step: Step, { game, record }: Match): boolean {
  if (game.name !== ladder.game.name) return false;
  const setup = setupOf(ladder, step);
  return Object.keys(game.fields)
    .filter((field) => field !== 'without')
    .every((field) => sameData(fieldValue(setup, field), fieldValue(record.setup, field)));
}

/** How many of `STAR_NAMES` a game against the computer earns. */
export function starsFor(match: Match): number {
  const { winner, record } = match;
  if (!winner || playerAt(record.setup, winner) !== 'human') return 0;
  if (record.helped) return 1;
  const madeMistake = reviewOf(match).turns.some(
    ({ seat, quality }) => seat === winner && quality === 'threw-it-away',
  );
  return madeMistake ? 2 : 3;
}

export function ladderProgress(ladder: Ladder, played: readonly Match[]): LadderProgress {
  const steps = ladder.steps.map((step, index) => ({
    ...step,
    number: index + 1,
    stars: played
      .filter((match) => isOnStep(ladder, step, match))
      .reduce(
        (best, match) => (best === STAR_NAMES.length ? best : Math.max(best, starsFor(match))),
        0,
      ),
  }));
  return {
    steps,
    stepsWon: steps.filter(({ stars }) => stars > 0).length,
    next: steps.find(({ stars }) => stars === 0),
  };
}
