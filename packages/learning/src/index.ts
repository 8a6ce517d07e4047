// Puzzles, ladders and lessons.

export * from './backwards.ts';
export * from './climb.ts';
export * from './games/index.ts';
export * from './games/nim/three-players.ts';
export * from './ladder.ts';
export * from './puzzles/chapters.ts';
export * from './puzzles/puzzle.ts';
export * from './puzzles/share.ts';
export * from './puzzles/streak.ts';
export * from './worksheet.ts';
