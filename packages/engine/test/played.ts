import { newRecord, replay, type Definition, type Seating } from '../src/index.ts';

export function played<Setup extends Seating, Position>(
  game: Definition<Setup, Position>,
  setup: object = {},
  moves: readonly string[] = [],
  seed = 1,
) {
  return replay(game, { ...newRecord(game, setup, seed), moves });
}
