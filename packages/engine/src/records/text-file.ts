import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { RecordError } from '../rules/record.ts';

/** UTF-8, or UTF-16 after its byte order mark. Anything else is refused, not guessed at. */
export function textOfFile(bytes: Uint8Array): string {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new RecordError('The file is not UTF-8 text. Save it again as UTF-8.');
  }
}
