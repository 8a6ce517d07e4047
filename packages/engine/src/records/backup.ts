import * as v from 'valibot';
import type { Definition } from '../game.ts';
import { RecordError } from '../rules/record.ts';
import { countOf, printableJson } from '../words/text.ts';
import { makeLink, openLink } from './link.ts';
import type { Backup, Saves } from './saves.ts';

const MAX_BACKUP_BYTES = 32_000_000;

const BACKUP_VERSION = 1;
const MOST_PROBLEMS_TOLD = 3;

/** A store may use an id as the name of a file. */
const puzzleId = v.pipe(v.string(), v.regex(/^[a-z\d-]{1,60}$/));
const envelope = v.object({ lastMoveBackup: v.number() });
const contents = v.object({
  games: v.array(v.unknown()),
  puzzles: v.optional(v.array(puzzleId), []),
});
const entry = v.object({
  savedAt: v.pipe(v.number(), v.minValue(0), v.maxValue(8e15)),
  link: v.string(),
});

export function checkBackupSize(bytes: number): void {
  if (bytes > MAX_BACKUP_BYTES)
    throw new RecordError('This is too large for a backup: the limit is 32 MB.');
}

export function makeBackup(saves: Saves): string {
  const links = saves
    .played()
    .map(({ savedAt, match }) => ({ savedAt: Math.round(savedAt), link: makeLink(match) }));
  return printableJson({
    lastMoveBackup: BACKUP_VERSION,
    games: links,
    puzzles: [...saves.solved()].filter((id) => v.is(puzzleId, id)).sort(),
  });
}

export function looksLikeBackup(text: string): boolean {
  return text.slice(0, 200).includes('"lastMoveBackup"');
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    if (looksLikeBackup(text))
      throw new RecordError('The backup is damaged: its JSON is broken or cut short.');
    return undefined;
  }
}

/** A game that cannot be opened costs none of the others: it is named among the problems. */
export function openBackup(
  text: string,
  games: readonly Definition[],
): Backup & { problems: string[] } {
  checkBackupSize(text.length);
  const data = parseJson(text);
  if (!v.is(envelope, data)) throw new RecordError('This is not a Last Move backup.');
  if (data.lastMoveBackup > BACKUP_VERSION)
    throw new RecordError('The backup was made by a newer Last Move. Update to open it.');
  const parsed = v.safeParse(contents, data);
  if (!parsed.success)
    throw new RecordError('The backup is damaged: its lists are missing or not valid.');

  const problems: string[] = [];
  const opened = parsed.output.games.flatMap((saved, index) => {
    try {
      if (!v.is(entry, saved)) throw new RecordError('It needs a time and a link.');
      return { savedAt: saved.savedAt, match: openLink(saved.link, games) };
    } catch (error) {
      if (!(error instanceof RecordError)) throw error;
      problems.push(`Game ${index + 1} of the backup was left out. ${error.message}`);
      return [];
    }
  });
  const untold = problems.splice(MOST_PROBLEMS_TOLD).length;
  if (untold > 0) problems.push(`So were ${untold} more.`);
  return { games: opened, puzzles: parsed.output.puzzles, problems };
}

export function describeRestoring({ added, held }: ReturnType<Saves['restore']>): string {
  return `Restored ${countOf(added, 'game')}${held > 0 ? `; ${held} ${held === 1 ? 'was' : 'were'} here already` : ''}.`;
}
