import { newRecord, replay, type BaseSetup } from '../src/index.ts';
import type { Game } from '../src/rules/game.ts';

export function played<Setup extends BaseSetup, Position>(
  game: Game<Setup, Position>,
  setup: object = {},
  moves: readonly string[] = [],
  seed = 1,
) {
  return replay(game, { ...newRecord(game, setup, seed), moves });
}
