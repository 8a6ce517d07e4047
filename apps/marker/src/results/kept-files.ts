import fs from 'node:fs';
import { dirname, join, parse } from 'node:path';
import { makeFolder } from '../common/paths.ts';

/** Holds each file as the marker last made it. Whatever differs from that is a person's work. */
const ORIGINALS = '.as-written';

const bytesAt = (path: string): Buffer | undefined =>
  fs.existsSync(path) ? fs.readFileSync(path) : undefined;

/** Ctrl+C is heard only between steps, so it never leaves half a file. */
function write(path: string, bytes: Uint8Array): void {
  makeFolder(dirname(path));
  fs.writeFileSync(path, bytes);
}

/** Fails now, and not after an hour's marking, if a file cannot be written. It leaves no trace. */
export function checkWritable(path: string): void {
  try {
    const isNew = !fs.existsSync(path);
    const newFolder = makeFolder(dirname(path));
    fs.appendFileSync(path, '');
    if (isNew) fs.rmSync(newFolder ?? path, { recursive: true });
  } catch (error) {
    throw new Error(`Cannot write ${path}: ${(error as Error).message}`);
  }
}

export interface Edit {
  /** The file as a person left it. */
  edited: Buffer;
  /** The file as the marker made it, unless there is no record of that. */
  original?: Buffer;
}

/** Writes files in a folder without ever losing a change that a person made to one. */
export class KeptFiles {
  readonly #folder: string;
  readonly #tell: (notice: string) => void;

  constructor(folder: string, tell: (notice: string) => void) {
    this.#folder = folder;
    this.#tell = tell;
  }

  pathOf(file: string): string {
    return join(this.#folder, file);
  }

  #originalPathOf(file: string): string {
    return join(this.#folder, ORIGINALS, file);
  }

  /** Gives nothing unless a person has changed the file. */
  editOf(file: string): Edit | undefined {
    const [edited, original] = [this.pathOf(file), this.#originalPathOf(file)].map(bytesAt);
    return edited && !original?.equals(edited) ? { edited, original } : undefined;
  }

  /**
   * An edited file stays as it is while the marker has nothing new to say in it. Otherwise it is
   * first copied. Returns what the file then holds.
   * @param merged The new content with the person's changes in it, if those can be carried over.
   */
  write(file: string, content: string | Uint8Array, merged?: string): Buffer {
    const [made, edit] = [Buffer.from(content), this.editOf(file)];
    if (edit?.original?.equals(made)) return edit.edited;
    const final = merged === undefined ? made : Buffer.from(merged);
    if (edit && !edit.edited.equals(final)) {
      const copy = this.#keepCopy(file, edit.edited);
      const outcome =
        merged === undefined ? 'has been written afresh' : 'has been updated round your changes';
      this.#tell(`${this.pathOf(file)} ${outcome}. Your version is now ${copy}.`);
    }
    write(this.pathOf(file), final);
    write(this.#originalPathOf(file), made);
    return final;
  }

  #keepCopy(file: string, bytes: Buffer): string {
    const { dir, name, ext } = parse(this.pathOf(file));
    for (let number = 1; ; number++) {
      const path = join(dir, `${name} (your copy ${number})${ext}`);
      if (fs.existsSync(path)) continue;
      write(path, bytes);
      return path;
    }
  }

  removeUnlessEdited(file: string): void {
    if (this.editOf(file)) return;
    for (const path of [this.pathOf(file), this.#originalPathOf(file)])
      fs.rmSync(path, { force: true });
  }
}
