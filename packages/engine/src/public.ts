// What `import ... from 'last-move'` gives. Every name here is promised for good.

export { days } from './games/days/index.ts';
export { nim } from './games/nim/index.ts';

export { questionOf } from './chart/questions.ts';
export { createCommentator } from './words/commentary.ts';
export type { Fact } from './chart/vocabulary.ts';

export { computerMove } from './strategy/computer.ts';
export { moverWins, winningMoves } from './strategy/solver.ts';

export { makeRecordFile, openRecord } from './records/file.ts';
export { makeLink } from './records/link.ts';
export { replay, type Match } from './rules/match.ts';
export { RecordError, newRecord, type GameRecord } from './rules/record.ts';

export { defineGame } from './define-game.ts';
export { numberField } from './rules/fields.ts';
export type { Game } from './game.ts';
export type { Rules } from './rules/rules.ts';
