import {
  Saves,
  gameNamed,
  memoryStore,
  newRecord,
  openTable,
  replay,
  type Inspect,
  type Match,
  type Definition,
  type Seating,
} from '../src/index.ts';

export function played<Setup extends Seating, Position>(
  game: Definition<Setup, Position>,
  setup: object = {},
  moves: readonly string[] = [],
  seed = 1,
) {
  return replay(game, { ...newRecord(game, setup, seed), moves });
}

export const newSaves = () =>
  new Saves(memoryStore(), (error) => {
    throw error;
  });

export function tableFor(match: Match, saves = newSaves(), inspect?: Inspect) {
  return openTable(gameNamed(match.game.name), saves.open(match), { saves, ownName: '', inspect });
}
