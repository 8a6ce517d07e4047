import { createInterface } from 'node:readline';
import { Transform, type Readable } from 'node:stream';
import { decoderFor } from '@last-move/engine/text';

export const MAX_LINE_LENGTH = 4096;

/** Stands in for a line that cannot be read. No question accepts it. */
const UNREADABLE = '\ufffd';

// Bad bytes, controls other than tab, and the separators that only newer Nodes end a line at.
// oxlint-disable-next-line no-control-regex -- finding them is the point
const NOT_TEXT = /[\0-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ufffd]/;

function screened(line: string): string {
  return line.length > MAX_LINE_LENGTH || NOT_TEXT.test(line) ? UNREADABLE : line;
}

/** readline would hold a line of any length in memory, so it is given only whole, short ones. */
function shortLines(): Transform {
  let decoder: ReturnType<typeof decoderFor> | undefined;
  let unfinished = '';
  return new Transform({
    transform(chunk: Buffer, _, done) {
      decoder ??= decoderFor(chunk);
      const text = unfinished + decoder.decode(chunk, { stream: true });
      const end = Math.max(text.lastIndexOf('\n'), text.lastIndexOf('\r')) + 1;
      unfinished = text.slice(end, end + MAX_LINE_LENGTH + 1);
      done(null, text.slice(0, end).replace(/[^\r\n]+/g, screened));
    },
    flush: (done) => done(null, screened(unfinished + (decoder?.decode() ?? ''))),
  });
}

/** The input's lines, however it was saved. Leaving the loop lets go of the input. */
export async function* readLines(bytes: Readable): AsyncGenerator<string, void> {
  const input = shortLines();
  bytes.on('error', (error) => input.destroy(error)).pipe(input);
  const lines = createInterface({ input, crlfDelay: Infinity });
  try {
    yield* lines;
  } finally {
    lines.close();
    bytes.destroy();
  }
}
