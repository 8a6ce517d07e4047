import { once } from 'node:events';
import type { Readable, Writable } from 'node:stream';
import {
  createGameActor,
  type Fact,
  type Game,
  type GameEvent,
  type GameRecord,
  type Inspect,
} from '@last-move/engine';
import { readLines } from '@last-move/terminal';

export interface Stdio {
  stdin: Readable;
  stdout: Writable;
  stderr: Writable;
}

export type Can = (event: GameEvent) => boolean;

/** The game to play, and how to print it. */
export interface Script {
  record: GameRecord;
  textOf(fact: Fact, can: Can): string;
}

/**
 * Passes lines to the chart and prints its facts.
 * @returns Whether the chart came to its end before the input did.
 */
export async function converse(
  game: Game,
  script: Script,
  { stdin, stdout }: Stdio,
  inspect?: Inspect,
): Promise<boolean> {
  const actor = createGameActor(game, { record: script.record }, inspect);
  const can: Can = (event) => actor.getSnapshot().can(event);
  const isAsking = (): boolean => can({ type: 'ANSWER', text: '' });

  actor.on('*', (fact) => stdout.write(script.textOf(fact, can)));
  actor.start();
  for await (const text of readLines(stdin)) {
    actor.send({ type: 'ANSWER', text });
    if (!isAsking()) return true;
    // A slow reader must not make the output pile up in memory.
    if (stdout.writableNeedDrain) await once(stdout, 'drain');
  }
  actor.send({ type: 'END_OF_INPUT' });
  return !isAsking();
}
