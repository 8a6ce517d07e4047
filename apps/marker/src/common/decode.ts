import { readFileSync, statSync } from 'node:fs';
import { windows1252toString } from '@exodus/bytes/single-byte.js';
import { decoderFor } from '@last-move/engine/text';
import { unlessItFails } from './errors.ts';

const LARGEST_FILE_MB = 20;

const asUnicode = (bytes: Uint8Array): string | undefined =>
  unlessItFails(() => decoderFor(bytes, { fatal: true }).decode(bytes));

/** For a student's files, which Eclipse still saves as Windows-1252. */
export const decode = (bytes: Uint8Array): string => asUnicode(bytes) ?? windows1252toString(bytes);

/** For a teacher's file, in which a wrong guess at the encoding would spoil names or marks. */
export function unicodeText(bytes: Uint8Array): string {
  const text = asUnicode(bytes);
  // UTF-16 with no byte order mark can pass for UTF-8, with a zero beside each letter.
  if (text !== undefined && !text.includes('\0')) return text;
  throw new Error('it is not UTF-8 text. Save it again as UTF-8 (in Excel: Save As, "CSV UTF-8").');
}

export function readTextFile<Value>(
  what: string,
  path: string,
  parse: (text: string) => Value,
): Value {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats || stats.isDirectory()) throw new Error('there is no such file.');
    if (stats.size > LARGEST_FILE_MB * 1e6) throw new Error(`it is over ${LARGEST_FILE_MB} MB.`);
    return parse(unicodeText(readFileSync(path)));
  } catch (error) {
    throw new Error(`${what} ${path}: ${(error as Error).message}`);
  }
}
