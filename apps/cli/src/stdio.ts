import { fstatSync, read, writeSync } from 'node:fs';
import { exitOnFailedWrite } from '@last-move/terminal';

// Pipes and files are used by descriptor, since merely creating `process.stdin` and
// `process.stdout` takes a quarter as long as Node's own start. The streams are the fallback.

export interface Stdio {
  input: AsyncIterable<Uint8Array>;
  /** Resolves once a slow reader has caught up, so that output never piles up in memory. */
  print(text: string): Promise<void>;
  complain(text: string): void;
}

const [STDIN, STDOUT] = [0, 1];
const CHUNK_SIZE = 65_536;

/** Null when the descriptor cannot be read directly, such as a non-blocking pipe. */
function readChunk(): Promise<Uint8Array | null> {
  const buffer = Buffer.allocUnsafe(CHUNK_SIZE);
  return new Promise((resolve) => {
    read(STDIN, buffer, 0, CHUNK_SIZE, null, (error, length) => {
      resolve(error ? null : buffer.subarray(0, length));
    });
  });
}

async function* readInput(): AsyncGenerator<Uint8Array> {
  // Only the stream knows a Windows console's encoding.
  let chunk =
    process.platform === 'win32' && fstatSync(STDIN).isCharacterDevice() ? null : await readChunk();
  for (; chunk; chunk = await readChunk()) {
    if (chunk.length === 0) return;
    yield chunk;
  }
  yield* process.stdin;
}

async function print(text: string): Promise<void> {
  let rest = Buffer.from(text);
  try {
    while (rest.length > 0) rest = rest.subarray(writeSync(STDOUT, rest));
  } catch (caught) {
    const error = caught as NodeJS.ErrnoException;
    if (error.code !== 'EAGAIN') exitOnFailedWrite(error);
    await new Promise<void>((resolve) => {
      process.stdout.write(rest, (failure) => (failure ? exitOnFailedWrite(failure) : resolve()));
    });
  }
}

export const stdio: Stdio = {
  input: readInput(),
  print,
  complain: (text) => process.stderr.write(text),
};
