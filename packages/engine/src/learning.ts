// What the apps share for puzzles and lessons. It is apart, so that a game can start without it.

export * from './games/puzzles.ts';
export * from './play/puzzle.ts';
export * from './strategy/backwards.ts';
export * from './strategy/worksheet.ts';
