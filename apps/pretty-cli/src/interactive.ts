// Everything that needs a screen, in one chunk that is loaded on demand.
export { menu } from './commands/menu.ts';
export { withSavedGame } from './commands/games.ts';
export { climbLadder } from './commands/ladder.ts';
export { resume, reviewFrom } from './commands/open.ts';
export { showRules } from './commands/rules.ts';
export { showScores } from './commands/scores.ts';
export { play, playNew } from './commands/play.ts';
export { withSession } from './session.ts';
