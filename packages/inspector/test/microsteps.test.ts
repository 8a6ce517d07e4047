import { expect, test } from 'vitest';
import { createActor, createMachine, fromTransition, sendTo, type InspectionEvent } from 'xstate';
import { withMicrosteps } from '../src/public.ts';

const door = createMachine({
  initial: 'shut',
  states: {
    shut: { on: { PUSH: 'unlatching' } },
    unlatching: { always: 'swinging' },
    swinging: { always: 'open' },
    open: {},
  },
});

function recorder() {
  const events: InspectionEvent[] = [];
  const snapshotsOf = (actor: unknown, part: string) =>
    events.flatMap((event) =>
      event.type === '@xstate.snapshot' && event.actorRef === actor
        ? [Reflect.get(event.snapshot, part)]
        : [],
    );
  return { events, snapshotsOf, next: (event: InspectionEvent) => void events.push(event) };
}

test.each(['a function', 'an observer'])('%s sees each state that is left at once', (kind) => {
  const { next, snapshotsOf } = recorder();
  const inspect = withMicrosteps(kind === 'a function' ? next : { next });
  const actor = createActor(door, { inspect }).start();
  actor.send({ type: 'PUSH' });
  actor.send({ type: 'KNOCK' });
  expect(snapshotsOf(actor, 'value')).toEqual(['shut', 'unlatching', 'swinging', 'open', 'open']);
});

test("every actor of a system gets its own steps, and XState's other events all arrive", () => {
  const house = createMachine({
    invoke: [
      { id: 'door', src: door },
      { id: 'visits', src: fromTransition((count: number) => count + 1, 0) },
    ],
    initial: 'quiet',
    states: {
      quiet: { on: { VISIT: 'greeting' } },
      greeting: {
        entry: [sendTo('door', { type: 'PUSH' }), sendTo('visits', { type: 'ADD' })],
        always: 'quiet',
      },
    },
  });
  const [plain, wrapped] = [recorder(), recorder()];
  const actor = createActor(house, { inspect: withMicrosteps(wrapped.next) });
  for (const each of [actor, createActor(house, { inspect: plain.next })])
    each.start().send({ type: 'VISIT' });

  const { children } = actor.getSnapshot();
  expect(wrapped.snapshotsOf(actor, 'value')).toEqual(['quiet', 'greeting', 'quiet']);
  expect(wrapped.snapshotsOf(children.door, 'value').join()).toBe('shut,unlatching,swinging,open');
  expect(wrapped.snapshotsOf(children.visits, 'context')).toEqual([0, 1]);
  const [expected, received] = [plain, wrapped].map(({ events }) =>
    events.map(({ type }) => type).filter((type) => type !== '@xstate.snapshot'),
  );
  expect(received).toEqual(expected);
});
