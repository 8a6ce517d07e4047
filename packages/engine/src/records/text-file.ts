import { RecordError } from '../rules/record.ts';
import { decoderFor } from '../words/encoding.ts';

/** Bytes that are not text are refused, not guessed at. */
export function textOfFile(bytes: Uint8Array): string {
  try {
    return decoderFor(bytes, { fatal: true }).decode(bytes);
  } catch {
    throw new RecordError('The file is not UTF-8 text. Save it again as UTF-8.');
  }
}
