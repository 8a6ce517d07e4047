// What an app needs to draw Nim.

export * from './games/nim/board.ts';
export { nim } from './games/nim/index.ts';
export { createNarrator, type NimFact } from './games/nim/narrator.ts';
export { shapesWithin, type Group } from './games/nim/pairing.ts';
export * from './games/nim/pile.ts';
export { OPTIONS_TITLE, hasOptions } from './games/nim/questions.ts';
export { moveOf, tossOf, tossesOf, type Toss } from './games/nim/rules.ts';
export { briefFields, type NimMatch, type NimSetup } from './games/nim/setup.ts';
