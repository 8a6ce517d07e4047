// What an app needs to draw Days.

export * from './board.ts';
export * from './brief.ts';
export * from './calendar.ts';
export { days } from './index.ts';
export type { DaysMatch, DaysSetup } from './setup.ts';
