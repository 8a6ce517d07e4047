import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';

/** Reads UTF-8, or UTF-16 after its byte order mark, which is how Windows PowerShell writes text. */
export function decoderFor(
  firstBytes: Uint8Array,
  { fatal = false } = {},
): InstanceType<typeof TextDecoder> {
  return new TextDecoder(getBOMEncoding(firstBytes) ?? 'utf-8', { fatal });
}
