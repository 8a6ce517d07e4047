// What an app needs to draw Nim.

export * from './board.ts';
export { nim } from './index.ts';
export { createNarrator, type NimFact } from './narrator.ts';
export type { Group } from './pairing.ts';
export * from './pile.ts';
export { OPTIONS_TITLE, hasOptions } from './questions.ts';
export { moveOf, tossOf, tossesOf } from './rules.ts';
export { story } from './script.ts';
export { briefFields, type NimMatch, type NimSetup } from './setup.ts';
export * from './three-players.ts';
