import type { Game, Match } from '../rules/game.ts';
import { replay } from '../rules/match.ts';
import { RecordError, damaged } from '../rules/record.ts';
import { printableJson } from '../words/text.ts';
import { looksLikeLink, openLink } from './link.ts';
import { MAX_RECORD_BYTES, checkRecord, checkRecordSize, migrated } from './schema.ts';

export { checkRecordSize };

/** Throws a `RecordError`, and makes no file, if the record could not be opened again. */
export function makeRecordFile(match: Match): string {
  checkRecord(match.record, [match.game]);
  const { version, game, id, ...rest } = match.record;
  const text = printableJson({ version, game, id, ...rest });
  checkRecordSize(text.length);
  return text;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw damaged('its JSON is broken or cut short');
  }
}

export function looksLikeBackup(text: string): boolean {
  return /"lastMoveBackup"\s*:/.test(text.slice(0, 200));
}

export function looksLikeGame(text: string): boolean {
  return text.length <= MAX_RECORD_BYTES && (/"game"\s*:/.test(text) || looksLikeLink(text));
}

/** Opens either form of a record, JSON or link, or throws a `RecordError`. */
export function openRecord(text: string, games: readonly Game[]): Match {
  if (looksLikeBackup(text))
    throw new RecordError('This is a backup, not a single game. Restore it first.');
  checkRecordSize(text.length);
  const trimmed = text.trim();
  if (trimmed.startsWith('{')) {
    const { game, record } = checkRecord(parseJson(trimmed), games);
    return replay(game, migrated(record));
  }
  if (looksLikeLink(trimmed)) return openLink(trimmed, games);
  throw new RecordError(`This is not a Last Move game${trimmed ? '' : ': it is empty'}.`);
}
