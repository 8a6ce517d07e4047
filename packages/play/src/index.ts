// What a friendly front end needs to set up a game, run it and keep it.

export * from './form.ts';
export * from './opening.ts';
export * from './running-game.ts';
export * from './saves/backup.ts';
export * from './saves/restore.ts';
export * from './saves/saves.ts';
export * from './saves/standings.ts';
export * from './saves/store.ts';
export { CONFLICT_NOTICE, describeTakenBack } from './view.ts';
export type { Line, Offer, PlayView } from './view.ts';
