// What `import ... from 'last-move'` gives. Every name here is promised for good.

export { days } from './games/days/index.ts';
export { nim } from './games/nim/index.ts';

export { questionOf } from './chart/actor.ts';
export { createCommentator } from './strategy/commentary.ts';
export type { Fact, Game, Match } from './rules/game.ts';

export { computerMove } from './strategy/computer.ts';
export { moverWins, winningMoves } from './strategy/solver.ts';

export { makeRecordFile, openRecord } from './records/file.ts';
export { makeLink } from './records/link.ts';
export { replay } from './rules/match.ts';
export { RecordError, type GameRecord } from './rules/record.ts';
export { newRecord } from './rules/setup.ts';

export { choiceField, defineGame, numberField, type Rules } from './games/custom/index.ts';

// The types that TypeScript must be able to name when a user's code exports what the library gave it.
export type { Question } from './rules/game.ts';
export type { CustomChart, CustomGame } from './games/custom/define-game.ts';
export type { CalendarDate } from './games/days/calendar.ts';
export type { DaysChart } from './games/days/index.ts';
export type { DaysSetup } from './games/days/setup.ts';
export type { NimChart } from './games/nim/index.ts';
export type { Pile } from './games/nim/pile.ts';
export type { NimSetup } from './games/nim/setup.ts';
export type { Field } from './rules/fields.ts';
export type { BaseSetup } from './rules/seats.ts';
