import { GAMES, makeLink, makeRecordFile } from '@last-move/engine';
import { countOf, printable } from '@last-move/engine/text';
import {
  checkBackupSize,
  describeRestored,
  makeBackup,
  openBackup,
  restoreBackup,
  type SavedGame,
  type Saves,
} from '@last-move/play';
import { causeOf, openFile, printOrWrite, readFileOrLink } from '../saves/record-file.ts';
import { openSaves, problemsIn } from '../saves/store.ts';

export interface ExportFlags {
  link?: boolean;
  output?: string;
}

const warn = (message: string): void => console.error(`last-move: ${message}`);

export function latestGame(saves: Saves): SavedGame {
  const [latest] = saves.played();
  if (!latest)
    throw new Error('No game has been saved yet. Play one first, or give a game file or a link.');
  return latest;
}

export function exportGame(source: string | undefined, { link, output }: ExportFlags): void {
  const match = source === undefined ? latestGame(openSaves(warn)).match : readFileOrLink(source);
  printOrWrite(link ? `${makeLink(match)}\n` : makeRecordFile(match), output);
}

/** A backup names what it could not read once it has written the rest, so it needs no warnings. */
const openQuietly = (): Saves => openSaves(() => {});

function throwIfIncomplete(saves: Saves, done: string[]): void {
  const problems = problemsIn(saves);
  if (problems.length > 0)
    throw new Error(
      [...done, 'The backup leaves out what could not be read.', ...problems].join(' '),
    );
}

export function printBackup(saves = openQuietly()): void {
  printOrWrite(makeBackup(saves), undefined);
  throwIfIncomplete(saves, []);
}

/** Writes all that can be read, and returns what was written. Throws if anything was left out. */
export function backUp(path: string, saves = openQuietly()): string {
  const text = makeBackup(saves);
  printOrWrite(text, path);
  const { games, puzzles } = JSON.parse(text) as Record<'games' | 'puzzles', unknown[]>;
  const done = `Wrote ${countOf(games.length, 'game')} and ${countOf(puzzles.length, 'solved puzzle')} to ${printable(path)}.`;
  throwIfIncomplete(saves, [done]);
  return done;
}

/** Returns what was done, and throws unless all of it was. */
export function restore(path: string, saves = openSaves(warn)): string {
  const backup = openFile(path, checkBackupSize, (text) => openBackup(text, GAMES));
  const restored = restoreBackup(saves.store, backup);
  const done = describeRestored(restored);
  if (restored.failure) throw new Error(`${done} ${causeOf(restored.failure)}`);
  if (backup.problems.length > 0) throw new Error([done, ...backup.problems].join(' '));
  return done;
}
