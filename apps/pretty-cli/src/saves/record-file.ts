import { closeSync, existsSync, openSync, readSync, rmSync, writeFileSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import {
  GAMES,
  checkRecordSize,
  looksLikeLink,
  openRecord,
  textOfFile,
  type Match,
} from '@last-move/engine';
import { capitalised, printable } from '@last-move/engine/text';

const chunk = Buffer.allocUnsafe(65_536);

/** Why something failed, without Node's error code and system call. */
export function causeOf(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  const system = getSystemErrorMap().get(errno)?.[1];
  return system ? `${capitalised(system)}.` : message;
}

/** Stops soon after the limit, whatever the path turns out to be. */
function readBounded(path: string, checkSize: (bytes: number) => void): Uint8Array {
  const file = openSync(path, 'r');
  try {
    const chunks: Buffer[] = [];
    for (let length = 0, got = readSync(file, chunk); got > 0; got = readSync(file, chunk)) {
      checkSize((length += got));
      chunks.push(Buffer.from(chunk.subarray(0, got)));
    }
    return Buffer.concat(chunks);
  } finally {
    closeSync(file);
  }
}

export function openFile<Opened>(
  path: string,
  checkSize: (bytes: number) => void,
  open: (text: string) => Opened,
): Opened {
  try {
    return open(textOfFile(readBounded(path, checkSize)));
  } catch (error) {
    throw new Error(`Cannot open ${printable(path)}. ${causeOf(error)}`, { cause: error });
  }
}

export function readRecordFile(path: string): Match {
  return openFile(path, checkRecordSize, (text) => openRecord(text, GAMES));
}

export function readFileOrLink(source: string): Match {
  return looksLikeLink(source) && !existsSync(source)
    ? openRecord(source, GAMES)
    : readRecordFile(source);
}

/** A file that was only partly written is removed, since it would block the next try. */
function writeNewFile(path: string, text: string): void {
  const file = openSync(path, 'wx');
  try {
    writeFileSync(file, text);
  } catch (error) {
    rmSync(path);
    throw error;
  } finally {
    closeSync(file);
  }
}

/** Prints the text, or writes it to a file that must be new. */
export function printOrWrite(text: string, path: string | undefined): void {
  try {
    if (path === undefined) process.stdout.write(text);
    else writeNewFile(path, text);
  } catch (error) {
    throw new Error(`Cannot write ${path}. ${causeOf(error)}`, { cause: error });
  }
}
