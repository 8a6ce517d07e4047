import { isAsking, type Fact, type GameActor, type GameRecord } from '@last-move/engine';
import { readLines } from '@last-move/terminal';
import type { Stdio } from './stdio.ts';

/**
 * Passes lines to the chart and prints its facts.
 * @returns Whether the chart came to its end before the input did.
 */
export async function converse<R extends GameRecord>(
  actor: GameActor<R>,
  textOf: (fact: Fact<R>) => string,
  stdio: Stdio,
): Promise<boolean> {
  const unprinted: string[] = [];
  const catchUp = (): Promise<void> => stdio.print(unprinted.splice(0).join(''));

  actor.on('*', (fact) => unprinted.push(textOf(fact)));
  actor.start();
  await catchUp();
  for await (const text of readLines(stdio.input)) {
    actor.send({ type: 'ANSWER', text });
    await catchUp();
    if (!isAsking(actor.getSnapshot())) return true;
  }
  actor.send({ type: 'END_OF_INPUT' });
  await catchUp();
  return !isAsking(actor.getSnapshot());
}
