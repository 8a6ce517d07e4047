import { TextDecoder } from 'node:util';
import { encodingOf } from '@last-move/engine';

/** Takes chunks of bytes, then nothing to mark their end, and returns the text so far. */
export type Decode = (chunk?: Uint8Array) => string;

/** Only a byte that could begin a BOM has to wait for the next: a lone Enter must not stall. */
function couldBecomeBom(head: Uint8Array): boolean {
  return head.length < 2 && head.every((byte) => byte >= 0xfe);
}

/** Reads UTF-8, or UTF-16 after its BOM. A BOM is dropped, and bad bytes become U+FFFD. */
export function createDecoder(): Decode {
  let decoder: TextDecoder | undefined;
  let head: Uint8Array = new Uint8Array();
  return (chunk) => {
    const stream = chunk !== undefined;
    if (decoder) return decoder.decode(chunk, { stream });
    if (chunk) head = Buffer.concat([head, chunk]);
    if (stream && couldBecomeBom(head)) return '';
    decoder = new TextDecoder(encodingOf(head));
    return decoder.decode(head, { stream });
  };
}
