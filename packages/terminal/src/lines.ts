import { EventEmitter } from 'node:events';
import { createInterface } from 'node:readline';
import { createDecoder } from './decoding.ts';

const MAX_LINE_LENGTH = 4096;

/** Stands in for a line that cannot be read. No question accepts it. */
const UNREADABLE = '\ufffd';

// Bad bytes, controls other than tab, and the separators that only newer Nodes end a line at.
// oxlint-disable-next-line no-control-regex -- finding them is the point
const NOT_TEXT = /[\0-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ufffd]/;

function screened(line: string): string {
  return line.length > MAX_LINE_LENGTH || NOT_TEXT.test(line) ? UNREADABLE : line;
}

/** Hands readline some text, and returns the lines that it finds. */
function createSplitter(): (text: string) => string[] {
  // Fed by hand, readline never reads ahead, and Node's stream modules need not load.
  const feed = Object.assign(new EventEmitter(), { resume() {}, pause() {} });
  const input = feed as unknown as NodeJS.ReadableStream;
  const lines: string[] = [];
  createInterface({ input, crlfDelay: Infinity }).on('line', (line) => lines.push(line));
  return (text) => {
    if (text) feed.emit('data', text.replace(/[^\r\n]+/g, screened));
    return lines.splice(0);
  };
}

/** The input's lines, however it was saved. Leaving the loop lets go of the input. */
export async function* readLines(input: AsyncIterable<Uint8Array>): AsyncGenerator<string, void> {
  const decode = createDecoder();
  const split = createSplitter();
  let unfinished = '';
  for await (const chunk of input) {
    // readline would hold a line of any length in memory, so it is given only whole, short ones.
    const text = unfinished + decode(chunk);
    const end = Math.max(text.lastIndexOf('\n'), text.lastIndexOf('\r')) + 1;
    unfinished = text.slice(end, end + MAX_LINE_LENGTH + 1);
    yield* split(text.slice(0, end));
  }
  unfinished += decode();
  if (unfinished) yield screened(unfinished);
}
