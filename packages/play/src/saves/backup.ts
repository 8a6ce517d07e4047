import {
  RecordError,
  isShortName,
  looksLikeBackup,
  looksLikeGame,
  makeLink,
  nameAgainstComputer,
  openLink,
  type Game,
} from '@last-move/engine';
import { printableJson } from '@last-move/engine/text';
import * as v from 'valibot';
import type { Saves } from './saves.ts';
import type { DatedGame } from './store.ts';

export interface Backup {
  games: DatedGame[];
  puzzles: string[];
  /** The player's name against the computer. It may be empty. */
  name: string;
  /** A sentence for each game that could not be opened. */
  problems: string[];
}

const MAX_BACKUP_BYTES = 32_000_000;

const BACKUP_VERSION = 1;
const MAX_PROBLEMS_LISTED = 3;

/** A store may use an id as the name of a file. */
const puzzleId = v.pipe(v.string(), v.regex(/^[a-z\d-]{1,60}$/));
const envelope = v.object({ lastMoveBackup: v.pipe(v.number(), v.integer(), v.minValue(1)) });
const contents = v.object({
  games: v.array(v.unknown()),
  puzzles: v.optional(v.array(puzzleId), []),
  name: v.optional(v.pipe(v.string(), v.check(isShortName))),
});
const savedGame = v.object({
  savedAt: v.pipe(v.number(), v.minValue(0), v.maxValue(8e15)),
  link: v.string(),
});

export function checkBackupSize(bytes: number): void {
  if (bytes > MAX_BACKUP_BYTES)
    throw new RecordError('This is too large for a backup: the limit is 32 MB.');
}

/** Throws a `RecordError`, and makes no empty backup, if there are saves but none can be read. */
export function makeBackup(saves: Saves, name?: string): string {
  const games = saves.played();
  const [unreadable] = games.length === 0 ? saves.unreadable() : [];
  if (unreadable) throw new RecordError(`No backup was made. ${unreadable.problem}`);
  return printableJson({
    lastMoveBackup: BACKUP_VERSION,
    name,
    games: games.map(({ savedAt, match }) => ({
      savedAt: Math.round(savedAt),
      link: makeLink(match),
    })),
    puzzles: [...saves.solved()].filter((id) => v.is(puzzleId, id)).sort(),
  });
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
export function openBackup(text: string, games: readonly Game[]): Backup {
  checkBackupSize(text.length);
  const data = parseJson(text);
  if (looksLikeBackup(text) && !v.is(envelope, data))
    throw new RecordError(
      'The backup is damaged: "lastMoveBackup" must be its version, a whole number from 1.',
    );
  if (!v.is(envelope, data))
    throw new RecordError(
      `This is not a Last Move backup${looksLikeGame(text) ? ', but a single game' : ''}.`,
    );
  if (data.lastMoveBackup > BACKUP_VERSION)
    throw new RecordError('The backup was made by a newer Last Move. Update to open it.');
  const parsed = v.safeParse(contents, data);
  if (!parsed.success)
    throw new RecordError('The backup is damaged: its lists are missing or not valid.');

  const problems: string[] = [];
  const opened = parsed.output.games.flatMap((saved, index) => {
    try {
      if (!v.is(savedGame, saved)) throw new RecordError('It needs a time and a link.');
      return { savedAt: saved.savedAt, match: openLink(saved.link, games) };
    } catch (error) {
      if (!(error instanceof RecordError)) throw error;
      problems.push(`Game ${index + 1} of the backup was left out. ${error.message}`);
      return [];
    }
  });
  const unlisted = problems.splice(MAX_PROBLEMS_LISTED).length;
  if (unlisted > 0) problems.push(`So were ${unlisted} more.`);
  const { puzzles, name = nameAgainstComputer(opened) } = parsed.output;
  return { games: opened, puzzles, name, problems };
}
