import type { Script } from '../cases/case.ts';
import type { Machine } from './machine.ts';
import type { Manner } from './program.ts';
import type { Run } from './run.ts';

/** A run that a busy machine may have spoilt, until `confirm` has seen it. */
export interface Attempt {
  script: Script;
  run: Run;
  typist: Manner['typist'];
  wasGuessedAt: boolean;
}

type Launcher = (script: Script, manner: Manner) => Promise<Run>;

const LEAST_SILENCE_SECONDS = 0.3;

export const hasHung = ({ run }: { run: Run }): boolean => run.ending === 'time limit';

/** Runs that stop after the same last words have most likely hung for one reason. */
const lastWords = (printed: string): string => printed.slice(-12);

/** Runs one program. It is quick to suspect a hang, and slow to believe in one. */
export class Runner {
  readonly #launch: Launcher;
  readonly #machine: Machine;
  readonly #provenHangs = new Set<string>();
  /** In seconds, of the runs that ended. The wait for the first words is not a pause. */
  #longestPause: number | undefined;

  constructor(launch: Launcher, machine: Machine) {
    this.#launch = launch;
    this.#machine = machine;
  }

  #isLong(silence: number): boolean {
    return silence > Math.max(LEAST_SILENCE_SECONDS, 3 * (this.#longestPause ?? Infinity));
  }

  /** @param mayGiveUp Whether a long silence after this output is enough to stop the run. */
  async #start(
    script: Script,
    typist: Manner['typist'],
    mayGiveUp: (printed: string) => boolean,
  ): Promise<Attempt> {
    let [wasGuessedAt, longestPause] = [false, 0];
    const run = await this.#launch(script, {
      typist,
      onGuess: () => (wasGuessedAt = true),
      isStuck: (printed, silence) => {
        if (printed === '') return false;
        longestPause = Math.max(longestPause, silence);
        return this.#isLong(silence) && mayGiveUp(printed);
      },
    });
    if (typeof run.ending === 'number') {
      this.#longestPause = Math.max(this.#longestPause ?? 0, longestPause);
    }
    return { script, run, typist, wasGuessedAt };
  }

  /** Only where it has hung before does it get less than the whole time limit. */
  async #retry(attempt: Attempt): Promise<void> {
    const hasHungHere = (printed: string): boolean => this.#provenHangs.has(lastWords(printed));
    Object.assign(attempt, await this.#start(attempt.script, attempt.typist, hasHungHere));
    if (hasHung(attempt)) this.#provenHangs.add(lastWords(attempt.run.stdout));
  }

  attempt(script: Script, typist?: Manner['typist']): Promise<Attempt> {
    return this.#machine.run(() => this.#start(script, typist, () => true));
  }

  /** Replaces each doubtful run with one made on a quiet machine. */
  async confirm(attempts: Attempt[]): Promise<void> {
    const { mayBeCrowded } = this.#machine;
    const placeOf = ({ run }: Attempt): string => lastWords(run.stdout);
    const isUnproven = (attempt: Attempt): boolean =>
      hasHung(attempt) && !this.#provenHangs.has(placeOf(attempt));
    const isDoubtful = (attempt: Attempt): boolean =>
      isUnproven(attempt) || (mayBeCrowded && (hasHung(attempt) || attempt.wasGuessedAt));

    const byPlace = new Map(attempts.filter(isUnproven).map((each) => [placeOf(each), each]));
    const samples = [...byPlace.values()];
    await this.#machine.runQuietly(samples, (attempt) => this.#retry(attempt));
    const rest = attempts.filter((attempt) => !samples.includes(attempt) && isDoubtful(attempt));
    await this.#machine.runQuietly(rest, (attempt) => this.#retry(attempt));
  }

  async run(script: Script, typist?: Manner['typist']): Promise<Run> {
    const attempt = await this.attempt(script, typist);
    await this.confirm([attempt]);
    return attempt.run;
  }
}
