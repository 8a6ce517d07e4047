import { GAMES, OWN_GAME, defineGame, type Game } from '@last-move/engine';

// Every game that `last-move play` runs has the same chart, so a game with no moves stands for all.
const standIn = defineGame({
  name: OWN_GAME,
  title: 'Your game',
  fields: {},
  rules: () => ({ start: 0, legalMoves: () => [], play: () => 0, moverWinsAtEnd: () => false }),
  prompt: "(your game's prompt)",
  words: { rules: () => [], position: String, deed: () => '', order: String },
});

/** The games whose charts the live view can show. */
export const WATCHABLE_GAMES: Game[] = [...GAMES, standIn];
