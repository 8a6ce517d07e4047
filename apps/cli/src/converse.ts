import type { Readable, Writable } from 'node:stream';
import { isAsking, type Fact, type GameActor, type GameRecord } from '@last-move/engine';
import { readLines, write } from '@last-move/terminal';

export interface Streams {
  stdin: Readable;
  stdout: Writable;
  stderr: Writable;
}

/**
 * Passes lines to the chart and prints its facts.
 * @returns Whether the chart came to its end before the input did.
 */
export async function converse<R extends GameRecord>(
  actor: GameActor<R>,
  textOf: (fact: Fact<R>) => string,
  { stdin, stdout }: Streams,
): Promise<boolean> {
  const unprinted: string[] = [];
  const print = (): Promise<void> => write(stdout, unprinted.splice(0).join(''));

  actor.on('*', (fact) => unprinted.push(textOf(fact)));
  actor.start();
  await print();
  for await (const text of readLines(stdin)) {
    actor.send({ type: 'ANSWER', text });
    await print();
    if (!isAsking(actor.getSnapshot())) return true;
  }
  actor.send({ type: 'END_OF_INPUT' });
  await print();
  return !isAsking(actor.getSnapshot());
}
