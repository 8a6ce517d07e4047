import { readFileSync } from 'node:fs';
import { digest } from '../common/digest.ts';
import { unlessItFails } from '../common/errors.ts';
import type { Identity } from '../hand-ins/sites.ts';
import { totalOf, type Marked } from '../marking/marks.ts';
import type { Settings } from '../marking/program.ts';
import { CAN_COUNT_TIME } from '../running/usage.ts';
import type { Keeper } from './keeper.ts';

/** Saves each result as it comes, and gives it back while nothing has changed. */
export class SavedResults {
  reused = 0;
  /** A digest of all that the marks depend on, apart from the hand-ins. */
  readonly #settings: string;

  constructor(
    readonly keeper: Keeper,
    { cases, command, build, seconds, wrap, typed }: Settings,
  ) {
    // Another build of the marker may mark otherwise, whatever its version number.
    const marker = readFileSync(process.argv[1] ?? '', 'latin1');
    this.#settings = digest([marker, cases, command, build, seconds, wrap, typed]);
  }

  #fileOf = (identity: Identity): string =>
    `results/${this.keeper.keyOf(identity).replace(/txt$/, 'json')}`;

  save(marked: Marked): void {
    const [file, json] = [
      this.#fileOf(marked),
      JSON.stringify({ settings: this.#settings, marked }),
    ];
    if (this.keeper.folder.read(file).toString() !== json) this.keeper.folder.write(file, json);
  }

  /** A result that is missing or spoilt is only marked again. */
  recall(identity: Identity, fingerprint: string): Marked | undefined {
    const json = this.keeper.folder.read(this.#fileOf(identity)).toString();
    const saved = unlessItFails(() => JSON.parse(json) as { settings?: string; marked?: Marked });
    if (saved?.settings !== this.#settings || saved.marked?.fingerprint !== fingerprint)
      return undefined;
    // Whatever the marker made of it, a total failure or a time-out may have been the machine's fault.
    if (totalOf(saved.marked.logic) === 0) return undefined;
    if (!CAN_COUNT_TIME && saved.marked.failures.some(({ kind }) => kind === 'hang'))
      return undefined;
    this.reused++;
    return saved.marked;
  }
}
