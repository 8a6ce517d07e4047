// What an app needs to draw Nim.

export * from './board.ts';
export { nim } from './index.ts';
export { createNarrator, nimStory, type NimFact } from './narrator.ts';
export { OPTIONS_TITLE } from './questions.ts';
export { toss, type Pile } from './rules.ts';
export { TOSSES, type NimMatch, type NimSetup } from './setup.ts';
export * from './three-players.ts';
