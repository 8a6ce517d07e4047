import { isUtf8 } from 'node:buffer';
import { readFileSync, statSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

const LARGEST_FILE_MB = 20;

/** For a student's files, which Eclipse still saves as Windows-1252. A byte order mark decides. */
export const decode = (bytes: Uint8Array): string =>
  legacyHookDecode(bytes, isUtf8(bytes) ? 'utf-8' : 'windows-1252');

/** For a teacher's file, in which a wrong guess at the encoding would spoil names or marks. */
export function readTextFile<Value>(
  what: string,
  path: string,
  parse: (text: string) => Value,
): Value {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats || stats.isDirectory()) throw new Error('there is no such file.');
    if (stats.size > LARGEST_FILE_MB * 1e6) throw new Error(`it is over ${LARGEST_FILE_MB} MB.`);
    const bytes = readFileSync(path);
    const text = legacyHookDecode(bytes);
    // A byte that is not UTF-8 becomes U+FFFD, though a student's own text may hold one too.
    if (text.includes('\ufffd') && !isUtf8(bytes))
      throw new Error(
        'it is not UTF-8, so its accents are uncertain. Save it again as UTF-8 (in Excel: Save As, "CSV UTF-8").',
      );
    return parse(text);
  } catch (error) {
    throw new Error(`${what} ${path}: ${(error as Error).message}`);
  }
}
