// What the apps share, for any game. Each game's own parts are in `./days` and `./nim`.

export * from './public.ts';
export { GAMES, gameNamed, type GameName } from './games/index.ts';
export { openTable, type News, type Table } from './table.ts';
export type { Definition } from './game.ts';

export { PAUSE_MS, heldMatch, presenterChart } from './chart/presenter.ts';
export type { GameChart } from './chart/standard-chart.ts';
export type { GameEvent, Question, Score } from './chart/vocabulary.ts';

export * from './inspect/export.ts';
export * from './inspect/outline.ts';
export * from './inspect/trace.ts';

export * from './records/backup.ts';
export * from './records/memory-store.ts';
export * from './records/opening.ts';
export * from './records/saves.ts';
export * from './records/text-file.ts';
export { checkRecordSize } from './records/file.ts';
export { looksLikeLink, openLink } from './records/link.ts';
export { scoreAfter, scoreLine } from './records/scores.ts';
export * from './records/standings.ts';

export { randomId, randomSeed } from './rules/chance.ts';
export type { Choice, Field } from './rules/fields.ts';
export { pageOf } from './records/pages.ts';
export { earlier } from './rules/match.ts';
export * from './rules/seats.ts';
export * from './rules/form.ts';
export * from './rules/help.ts';
export * from './rules/names.ts';
export * from './rules/setup.ts';
export type { Verdict } from './rules/verdict.ts';

export * from './strategy/advice.ts';
export * from './strategy/review.ts';
export { movesToWin, solve, solveInPieces } from './strategy/solver.ts';

export type { Line } from './words/commentary.ts';
export * from './words/describe.ts';
export * from './words/numbers.ts';
export * from './words/text.ts';
