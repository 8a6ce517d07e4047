export { randomSeed } from './chance.ts';
export { LEVELS, SIDES } from './game.ts';
export { parseWholeNumber } from './numbers.ts';
export { humanHasMoved, newDaysRecord, newNimRecord } from './record.ts';
export type { DaysRecord, GameRecord, NimRecord } from './record.ts';
export { printable, quote } from './text.ts';

export type { Fact, GameActor, Inspect } from './chart/conversation.ts';
export { isAsking, viewOf } from './chart/view.ts';

export { judgeStart } from './days/answers.ts';
export { briefText } from './days/brief.ts';
export type { CalendarDate } from './days/calendar.ts';
export { createDaysActor } from './days/chart.ts';
export { explainDaysRefusal } from './days/words.ts';

export { createNimActor, optionsOpen } from './nim/chart.ts';
export { createNarrator } from './nim/narrator.ts';
export { MAX_SKULLS, MIN_SKULLS, NIM_DEFAULTS, type NimSetup } from './nim/rules.ts';
export { NIM_QUESTIONS, OPTIONS_TITLE, scoreLine } from './nim/words.ts';
