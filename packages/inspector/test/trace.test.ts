import { createBrowserInspector } from '@statelyai/inspect';
import { describe, expect, onTestFinished, test } from 'vitest';
import { assign, createActor, createMachine, type AnyStateMachine } from 'xstate';
import {
  EMPTY_TRACE,
  changesSince,
  createRecorder,
  createStatelyReader,
  createTracer,
  outlineOf,
  withChanges,
  type Trace,
} from '../src/index.ts';
import { withMicrosteps } from '../src/public.ts';
import { asText } from '../src/trace/text.ts';
import { describeTransition, describeTriggers, momentsOf } from '../src/view/moments.ts';
import { CHARTS } from './charts.ts';

const settled = () => new Promise((done) => setTimeout(done, 5));

function run(chart: AnyStateMachine, events: readonly string[], inspect) {
  const actor = createActor(chart, { inspect }).start();
  onTestFinished(() => void actor.stop());
  for (const type of events) actor.send({ type });
  return actor;
}

function traced(chart: AnyStateMachine, events: readonly string[] = []) {
  const recorder = createRecorder();
  return { recorder, actor: run(chart, events, createTracer(recorder)) };
}

const rootOf = ({ actors }: Trace) => actors.find(({ parentId }) => !parentId);

const timelineOf = (trace: Trace, actor = rootOf(trace)) =>
  momentsOf(actor, trace.steps).map((moment) =>
    `${describeTransition(moment)} ${describeTriggers(moment)}`.trim(),
  );

const TIMELINES = {
  editor: [
    'starts in bold.off, italic.off, underline.off, idle',
    'bold.off → bold.on BOLD',
    'italic.off → italic.on ITALIC',
  ],
  player: [
    'starts in off',
    'off → on.radio RESET',
    'on.radio → on.disc.paused SOURCE',
    'on.disc.paused → on.disc.playing PLAY',
    'on.disc.playing → off POWER',
    'off → on.disc.playing POWER',
  ],
  fetcher: ['starts in idle', 'idle → loading FETCH', 'loading → waiting onError [inline]'],
  door: [
    'checking → shut always [else]',
    'shut → opening PUSH [and(hasKey, not(isJammed))]',
    'opening → open always',
  ],
};

test.each(Object.entries(TIMELINES))(
  '%s is followed through every microstep',
  async (name, rows) => {
    const { recorder } = traced(...CHARTS[name]);
    await settled();
    expect(timelineOf(recorder.get())).toEqual(rows);
  },
);

test('a wildcard, a raised event and an ignored one each have their row', () => {
  const { recorder } = traced(CHARTS.door[0], ['kick.hard', 'PUSH']);
  expect(timelineOf(recorder.get()).slice(1)).toEqual([
    'shut → broken kick.* [stateIn]',
    'broken → guarded ALARM',
    'ignored in guarded',
  ]);
});

test('invoked and spawned actors are listed, and one that is invoked again is listed once', () => {
  const names = ({ actors }: Trace) =>
    actors
      .map(({ name, chart }) => `${name.replace(/\d+/, '#')}${chart ? ' (chart)' : ''}`)
      .toSorted();
  const orders = traced(CHARTS.order[0], ['BUY', 'CANCEL', 'BUY']).recorder.get();
  expect(names(orders)).toEqual(['clock', 'order (chart)', 'payment (chart)']);
  expect(
    timelineOf(
      orders,
      orders.actors.find(({ name }) => name === 'payment'),
    ),
  ).toEqual(['starts in askingBank', 'stopped', 'starts in askingBank']);
  expect(names(traced(...CHARTS.pool).recorder.get())).toEqual([
    'pool (chart)',
    'worker x:# (chart)',
    'worker x:# (chart)',
  ]);
});

test('an actor whose action throws is shown to have failed, and its error still reaches the program', async () => {
  const boom = assign(() => {
    throw new Error('Boom');
  });
  const { recorder, actor } = traced(createMachine({ on: { GO: { actions: boom } } }));
  const errors = [];
  actor.subscribe({ error: (error) => errors.push(error) });
  actor.send({ type: 'GO' });
  await settled();
  expect(recorder.get().steps.at(-1).microsteps).toMatchObject([
    { status: 'error', values: [['error', 'Error: Boom']] },
  ]);
  expect(errors).toHaveLength(1);
});

describe('a context', () => {
  const cycle = { name: 'loop' };
  Object.assign(cycle, { self: cycle });
  const { proxy, revoke } = Proxy.revocable({}, {});
  revoke();

  test.each([
    [new Set([1, 'a']), 'Set [ 1, "a" ]'],
    [new Map([[{ x: 1 }, 2n]]), 'Map { { x: 1 }: 2n }'],
    [cycle, '{ name: "loop", self: [circular] }'],
    [createActor(createMachine({}), { id: 'child' }), '[actor child]'],
    [[undefined, NaN, Symbol('s'), Math.max], '[ undefined, NaN, Symbol(s), [function max] ]'],
    [new Date(0), '1970-01-01T00:00:00.000Z'],
    [new Uint8Array([7]), 'Uint8Array [ 7 ]'],
    [Object.create(null), '{}'],
    [
      {
        get trap() {
          throw new Error('Read');
        },
      },
      '{ trap: [function get trap] }',
    ],
  ])('may hold the value written $1', (value, text) => expect(asText(value)).toBe(text));

  test('may hold what cannot be read, or is huge', () => {
    expect(asText(proxy)).toBe('[unreadable]');
    let nested = [];
    for (let depth = 0; depth < 100_000; depth++) nested = [nested, nested];
    for (const huge of ['x'.repeat(1e6), Array.from({ length: 1e5 }), nested])
      expect(asText(huge).length).toBeLessThanOrEqual(600);
  });

  test('is kept as it was, though the program changes it in place', () => {
    const chart = createMachine({
      context: () => ({ seen: new Set() }),
      on: { SEE: { actions: ({ context }) => context.seen.add(1) } },
    });
    const { steps } = traced(chart, ['SEE']).recorder.get();
    expect(steps.map(({ microsteps }) => microsteps[0].values)).toEqual([
      [['seen', 'Set []']],
      [['seen', 'Set [ 1 ]']],
    ]);
  });
});

test('a fault in the inspector never reaches the program', () => {
  const broken = {
    ...createRecorder(),
    add() {
      throw new Error('Broken');
    },
  };
  expect(run(...CHARTS.door, createTracer(broken)).getSnapshot().value).toBe('open');
});

test('the trace stays within its limits, and keeps the last step of a quiet actor', () => {
  const { recorder, actor } = traced(CHARTS.pool[0], Array(250).fill('HIRE'));
  for (const worker of actor.getSnapshot().context.workers) worker.send({ type: 'IGNORED' });
  const trace = recorder.get();
  expect([trace.actors.length, trace.steps.length]).toEqual([200, 201]);
  expect(timelineOf(trace)).toEqual(['in the chart HIRE']);
});

test('a page that is sent only the changes has the same trace', () => {
  const { recorder, actor } = traced(CHARTS.pool[0]);
  let [sent, page] = [EMPTY_TRACE, EMPTY_TRACE];
  for (const hires of [1, 0, 120, 150, 1]) {
    for (let count = 0; count < hires; count++) actor.send({ type: 'HIRE' });
    page = withChanges(page, JSON.parse(JSON.stringify(changesSince(sent, recorder.get()))));
    sent = recorder.get();
    expect(page).toEqual(sent);
  }
});

describe("through Stately's library", () => {
  async function received(
    name: string,
    { wrap = (inspect) => inspect, skip = 0, ...options } = {},
  ) {
    const messages = [];
    const send = (message) => messages.push(message);
    const inspector = createBrowserInspector({ window: {}, autoStart: false, send, ...options });
    run(...CHARTS[name], wrap(inspector.inspect));
    // The library sends on a timer, and a rejected promise makes it start another.
    await settled();
    await settled();
    const recorder = createRecorder();
    messages.slice(skip).forEach(createStatelyReader(recorder));
    return recorder.get();
  }

  test.each(Object.keys(CHARTS))('%s has the same states and transitions', async (name) => {
    const { chart, problem } = rootOf(
      await received(name, { serializationDepthLimit: 50, sanitizeContext: () => ({}) }),
    );
    const edgesOf = ({ edges }) =>
      Object.fromEntries(edges.map(({ id, targets }) => [id, targets]));
    expect([edgesOf(chart.outline), problem]).toEqual([
      edgesOf(outlineOf(CHARTS[name][0])),
      undefined,
    ]);
  });

  test('a transition is named only where it is certain', async () => {
    expect(timelineOf(await received('player', { serializationDepthLimit: 50 }))).toEqual(
      TIMELINES.player,
    );
    expect(timelineOf(await received('door'))).toEqual(['starts in shut', 'shut → open']);
  });

  test('withMicrosteps adds the states that are left at once, and every transition', async () => {
    expect(timelineOf(await received('door', { wrap: withMicrosteps }))).toEqual([
      'checking → shut always [else]',
      'shut → opening PUSH [and]',
      'opening → open always',
    ]);
  });

  test.each([
    ['cut short', 'deep', { serializationDepthLimit: 8 }, /serializationDepthLimit/],
    ['lost for a BigInt in its context', 'pool', {}, /sanitizeContext/],
    ['lost for the depth of its history', 'player', {}, /could not send.*serializationDepthLimit/],
    ['no longer kept', 'lights', { skip: 1 }, /maxDeferredEvents/],
  ])('a chart that is %s says what to change', async (_, name, options, advice) => {
    expect(rootOf(await received(name, options)).problem).toMatch(advice);
  });
});
