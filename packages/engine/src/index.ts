// What a front end needs to set up, play and review any game. `package.json` lists the other entries.

export { GAMES, gameNamed } from './games/lookup.ts';
export { createGameActor, type Inspect } from './chart/actor.ts';
export type { GameEvent } from './chart/events.ts';
export type { Fact, Game, Match, Question } from './rules/game.ts';

export { startGame, type RunningGame } from './play/running-game.ts';
export * from './play/view.ts';

export * from './rules/describe.ts';
export * from './rules/form.ts';
export * from './rules/seats.ts';
export type { Choice, Field } from './rules/fields.ts';
export { allows, canReview, describeHelpOff, labelHelpOff } from './rules/help.ts';
export { computerHasWon, humanHasMoved, matchAtMove, replay } from './rules/match.ts';
export { nameAgainstComputer, readName, withPlayerName } from './rules/names.ts';
export { RecordError, type GameRecord } from './rules/record.ts';
export type { Rules, Turn } from './rules/rules.ts';
export { defaultSetup, houseRulesOf, newRecord, readField } from './rules/setup.ts';
export type { Verdict } from './rules/verdict.ts';
export { scoreLine, sidesOf } from './records/scores.ts';

export { lessonOf } from './strategy/advice.ts';
export * from './strategy/review-words.ts';
export * from './strategy/review.ts';
export { solve, solveInPieces, winningMoves } from './strategy/solver.ts';
