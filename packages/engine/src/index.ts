// What the other packages and the apps use, with the list of games. `public.ts` is for everyone else.

export { defineGame, type GameDescription } from './games/custom/define-game.ts';
export { GAMES, OWN_GAME, gameNamed } from './games/lookup.ts';

export * from './chart/actor.ts';
export type * from './chart/events.ts';

export * from './records/file.ts';
export * from './records/link.ts';
export * from './records/scores.ts';
export * from './records/text-file.ts';

export * from './strategy/advice.ts';
export * from './strategy/commentary.ts';
export { computerMove } from './strategy/computer.ts';
export * from './strategy/review-words.ts';
export * from './strategy/review.ts';
export * from './strategy/solver.ts';

export * from './rules/chance.ts';
export * from './rules/describe.ts';
export type { Choice, Field } from './rules/fields.ts';
export type * from './rules/game.ts';
export * from './rules/help.ts';
export * from './rules/match.ts';
export * from './rules/names.ts';
export * from './rules/record.ts';
export type { Rules, Turn } from './rules/rules.ts';
export * from './rules/seats.ts';
export * from './rules/setup.ts';
export * from './rules/verdict.ts';
