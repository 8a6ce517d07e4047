import fs from 'node:fs';
import { dirname, join, parse } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { digest } from '../common/digest.ts';
import { fullDiskMessage, unlessItFails } from '../common/errors.ts';
import { makeFolder } from '../common/paths.ts';
import { isRunning } from '../common/scratch.ts';

const LOCK = /^(\d+)\.lock$/;

/**
 * A folder in which one marker at a time writes. A file is first staged, out of sight, and is then
 * put in its place in one step, so that it is always either whole or untouched.
 */
export class Folder {
  readonly #stage: string;
  readonly #lock: string;

  constructor(
    readonly path: string,
    stageName: string,
  ) {
    this.#stage = join(path, stageName);
    this.#lock = join(this.#stage, `${process.pid}.lock`);
    this.#writing('', () => {
      makeFolder(this.#stage);
      fs.writeFileSync(this.#lock, '');
    });
    process.once('exit', this.close);
    // Each marker leaves its lock before it looks for others, so two cannot miss each other.
    const pids = fs.readdirSync(this.#stage).flatMap((name) => LOCK.exec(name)?.[1] ?? []);
    const other = pids.map(Number).find((pid) => pid !== process.pid && isRunning(pid));
    if (other === undefined) return;
    throw new Error(
      `Another marker is using ${path}. Wait for it to end. If process ${other} is not a marker, delete ${join(this.#stage, `${other}.lock`)}`,
    );
  }

  close = (): void => {
    process.off('exit', this.close);
    unlessItFails(() => fs.rmSync(this.#lock));
    unlessItFails(() => fs.rmdirSync(this.#stage));
  };

  pathOf = (file: string): string => join(this.path, file);

  #stagedPathOf = (file: string): string => join(this.#stage, digest(file));

  #writing<Value>(file: string, step: () => Value): Value {
    try {
      return step();
    } catch (error) {
      const cause = `Cannot write ${this.pathOf(file)}: ${(error as Error).message}`;
      throw new Error(fullDiskMessage(error, this.path) || cause);
    }
  }

  /** A missing file is empty. One that cannot be written is refused now, before any marking. */
  read(file: string): Buffer {
    if (!fs.existsSync(this.pathOf(file))) return Buffer.alloc(0);
    return this.#writing(file, () => fs.readFileSync(this.pathOf(file), { flag: 'r+' }));
  }

  stage(file: string, bytes: Buffer): void {
    this.#writing(file, () => {
      makeFolder(dirname(this.pathOf(file)));
      const { mode } = fs.statSync(this.pathOf(file), { throwIfNoEntry: false }) ?? {};
      writeFileAtomic.sync(this.#stagedPathOf(file), bytes, { mode });
      // On a disk that fills part of the way through, the library writes less and says nothing.
      if (fs.statSync(this.#stagedPathOf(file)).size < bytes.length)
        throw Object.assign(new Error(), { code: 'ENOSPC' });
    });
  }

  isStaged = (file: string): boolean => fs.existsSync(this.#stagedPathOf(file));

  /** @param expected What the file held when it was read. The teacher may have saved it since. */
  place(file: string, expected?: Buffer): void {
    if (expected?.equals(this.read(file)) === false)
      throw new Error(`${this.pathOf(file)} was saved just now. Run the command again.`);
    this.#writing(file, () => fs.renameSync(this.#stagedPathOf(file), this.pathOf(file)));
  }

  write(file: string, content: string | Buffer): void {
    this.stage(file, Buffer.from(content));
    this.place(file);
  }

  /** Gives the path of the copy. */
  keepCopy(file: string, number = 1): string {
    const { dir, name, ext } = parse(file);
    const copy = join(dir, `${name} (your copy ${number})${ext}`);
    if (fs.existsSync(this.pathOf(copy))) return this.keepCopy(file, number + 1);
    this.write(copy, this.read(file));
    return this.pathOf(copy);
  }

  /** Removes what a marker that failed or was killed left on the stage. */
  clearStage(): void {
    const all = fs.readdirSync(this.#stage).map((name) => join(this.#stage, name));
    for (const path of all) if (path !== this.#lock) fs.rmSync(path, { force: true });
  }
}
