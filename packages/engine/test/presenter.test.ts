import { expect, test } from 'vitest';
import { SimulatedClock, createActor } from 'xstate';
import {
  PAUSE_MS,
  heldMatch,
  newRecord,
  nim,
  presenterChart,
  replay,
  type GameEvent,
} from '../src/index.ts';
import { tableFor } from './played.ts';

function present() {
  const match = replay(nim, newRecord(nim, { skulls: 12, first: 'human', level: 'no-chance' }));
  const table = tableFor(match);
  const clock = new SimulatedClock();
  const presenter = createActor(presenterChart, { clock }).start();
  return {
    wait: (time: number) => clock.increment(time),
    send: (event: GameEvent) => presenter.send({ type: 'TELL', lines: table.send(event).lines }),
    shown: () => {
      const { context } = presenter.getSnapshot();
      return [heldMatch(context)?.position, ...context.told.map(({ fact }) => fact.type)];
    },
  };
}

test("the computer's move is held back for the pause, and a look at the map does not lose it", () => {
  const { send, wait, shown } = present();
  expect(shown()).toEqual([undefined]);
  send({ type: 'MOVE', move: 'take 1' });
  wait(PAUSE_MS - 1);
  expect(shown()).toEqual([{ skulls: 11 }, 'moved']);
  send({ type: 'PEEK' });
  wait(1);
  expect(shown()).toEqual([undefined, 'moved', 'peeked', 'moved', 'turn']);
  send({ type: 'HINT' });
  expect(shown()).toEqual([undefined, 'hinted']);
});

test('an undo in the pause leaves his move untold', () => {
  const { send, wait, shown } = present();
  send({ type: 'MOVE', move: 'take 1' });
  send({ type: 'UNDO' });
  expect(shown()).toEqual([undefined, 'undone', 'turn']);
  wait(PAUSE_MS);
  expect(shown()).toEqual([undefined, 'undone', 'turn']);
});
