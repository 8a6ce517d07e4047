import { closeSync, existsSync, openSync, readSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import {
  MAX_RECORD_BYTES,
  checkRecordSize,
  GAMES,
  capitalised,
  looksLikeLink,
  openRecord,
  printable,
  type Match,
} from '@last-move/engine';

/** Why something failed, without Node's error code and system call. */
export function causeOf(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  const system = getSystemErrorMap().get(errno)?.[1];
  return system ? `${capitalised(system)}.` : message;
}

/** Reads one byte past the limit at most, whatever the path turns out to be. */
function readBounded(path: string): Uint8Array {
  const buffer = Buffer.allocUnsafe(MAX_RECORD_BYTES + 1);
  const file = openSync(path, 'r');
  try {
    let length = 0;
    for (let got = 1; got > 0; length += got) {
      checkRecordSize(length);
      got = readSync(file, buffer, length, buffer.length - length, null);
    }
    return buffer.subarray(0, length);
  } finally {
    closeSync(file);
  }
}

export function readRecordFile(path: string): Match {
  try {
    return openRecord(legacyHookDecode(readBounded(path)), GAMES);
  } catch (error) {
    throw new Error(`Cannot open ${printable(path)}. ${causeOf(error)}`, { cause: error });
  }
}

export function readFileOrLink(source: string): Match {
  return looksLikeLink(source) && !existsSync(source)
    ? openRecord(source, GAMES)
    : readRecordFile(source);
}
