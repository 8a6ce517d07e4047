import type { GameRecord } from '../record.ts';
import { UNPRINTABLE } from '../text.ts';
import { RecordError, damaged } from './error.ts';
import { looksLikeLink, parseLink } from './link.ts';
import { checkRecord } from './schema.ts';

export const MAX_RECORD_BYTES = 65_536;

/** Lets a front end refuse a file before it reads it. */
export function checkRecordSize(bytes: number): void {
  if (bytes > MAX_RECORD_BYTES)
    throw new RecordError('This is too large for a game: the limit is 64 kB.');
}

export function makeRecordFile(record: GameRecord): string {
  // JSON leaves some controls bare, and the file may well be printed to a terminal.
  const escape = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const lines = JSON.stringify(record, null, 2).split('\n');
  return lines.map((line) => `${line.replace(UNPRINTABLE, escape)}\n`).join('');
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw damaged('its JSON is broken or cut short');
  }
}

/** Opens either form of a record, JSON or link, or throws a `RecordError`. */
export function parseRecord(text: string): GameRecord {
  checkRecordSize(text.length);
  const trimmed = text.trim();
  if (trimmed.startsWith('{')) return checkRecord(parseJson(trimmed));
  if (looksLikeLink(trimmed)) return parseLink(trimmed);
  throw new RecordError(`This is not a Last Move game${trimmed ? '' : ': it is empty'}.`);
}
