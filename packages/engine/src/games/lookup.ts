import type { Game } from '../rules/game.ts';
import * as games from './index.ts';

/** A module lists its exports in alphabetical order, but the briefs' games must stay first. */
export const GAMES: readonly Game[] = [
  ...new Set([games.days, games.nim, ...Object.values(games)]),
];

export function gameNamed(name: string): Game {
  const game = GAMES.find((each) => each.name === name);
  if (!game) throw new RangeError(`There is no game named ${name}.`);
  return game;
}

/** The name under which `last-move play` runs a game, so that it is never taken for one of ours. */
export const OWN_GAME = 'your-game';
