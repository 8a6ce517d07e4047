// What a front end needs to keep games: its saves, and links, files and backups.

export * from './records/backup.ts';
export * from './play/opening.ts';
export * from './records/restore.ts';
export * from './records/saves.ts';
export * from './records/standings.ts';
export * from './records/store.ts';
export * from './records/text-file.ts';
export {
  checkRecordSize,
  looksLikeBackup,
  looksLikeGame,
  makeRecordFile,
  openRecord,
} from './records/file.ts';
export { looksLikeLink, makeLink, openLink } from './records/link.ts';
