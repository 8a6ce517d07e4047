import ELK from 'elkjs/lib/elk.bundled.js';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createMachine } from 'xstate';
import { outerTargetsOf, outlineOf, statesIn, triggerOf } from '../src/index.ts';
import { layOut } from '../src/layout/layout.ts';
import { CHARTS } from './charts.ts';
import { coveredText, touches } from './geometry.ts';
import { largeChart } from './large-chart.ts';

const elk = new ELK();
const charts = [
  ...Object.entries(CHARTS).map(([name, [chart]]) => ({ name, chart })),
  { name: 'large', chart: largeChart(50) },
  {
    name: 'a long name round a short chain',
    chart: createMachine({
      initial: 'theStateWithTheLongestNameOfAll',
      states: {
        theStateWithTheLongestNameOfAll: {
          initial: 'a',
          states: {
            a: { on: { A_LONG_EVENT_NAME: 'b' } },
            b: { on: { ANOTHER_LONG_NAME: '#end' } },
          },
        },
        end: { id: 'end' },
      },
    }),
  },
];

/** Each state is put inside an earlier one, and has transitions to any others. */
const anyChart = fc
  .array(
    fc.record({
      parent: fc.nat(),
      name: fc.integer({ min: 1, max: 25 }),
      isParallel: fc.integer({ min: 0, max: 5 }),
      targets: fc.array(fc.nat(), { maxLength: 2 }),
    }),
    { minLength: 4, maxLength: 10 },
  )
  .map((parts) => {
    const configs = [{ states: {} }];
    for (const [index, { parent, name, isParallel, targets }] of parts.entries()) {
      const key = `${'x'.repeat(name)}${index}`;
      const on = Object.fromEntries(
        targets.map((target, event) => [`EVENT_${event}`, `#${target % parts.length}`]),
      );
      const outer = configs[parent % configs.length];
      configs.push((outer.states[key] = { id: `${index}`, on, states: {} }));
      if (!outer.initial && !outer.type)
        Object.assign(outer, isParallel === 0 ? { type: 'parallel' } : { initial: key });
    }
    return createMachine(configs[0]);
  });

charts.push(
  ...fc
    .sample(anyChart, { seed: 1, numRuns: 15 })
    .map((chart, index) => ({ name: `random chart ${index}`, chart })),
);

describe.each(charts)('the drawing of $name', async ({ chart }) => {
  const outline = outlineOf(chart);
  const drawing = await layOut(outline, elk);

  test('has every state, and covers no text', () => {
    expect(drawing.states.map(({ id }) => id)).toEqual(statesIn(outline.root).map(({ id }) => id));
    expect(coveredText(drawing)).toEqual([]);
  });

  test('has every transition, as a note or as an arrow to each target', () => {
    const boxOf = (id: string) => drawing.states.find((state) => state.id === id);
    const missing = outline.edges.filter((edge) => {
      const targets = outerTargetsOf(edge);
      const hasArrowTo = (target: string) =>
        drawing.arrows.some(
          ({ edges, points }) =>
            edges.includes(edge.id) &&
            touches(boxOf(edge.source), points[0]) &&
            touches(boxOf(target), points.at(-1)),
        );
      return targets.length > 0
        ? !targets.every(hasArrowTo)
        : !boxOf(edge.source).notes.some((note) => note.edge === edge.id);
    });
    expect(missing).toEqual([]);
  });
});

test('a chart past the limit is refused before it is laid out', async () => {
  await expect(layOut(outlineOf(largeChart(510)), undefined)).rejects.toThrow(
    /510 states.*limits are 500/,
  );
});

test.each([
  ['lights', 'amber', ['after 4000.5 → red']],
  ['editor', '', ['CLEAR → bold.off,italic.off']],
  ['player', 'on.disc.playing', ['PAUSE → on.disc.paused', 'ENDED → off']],
  [
    'fetcher',
    'loading',
    ['RETRY → loading', 'onDone → loaded', 'onError [inline] → waiting', 'onError [else] → failed'],
  ],
  ['door', 'shut', ['PUSH [and(hasKey, not(isJammed))] → opening', 'kick.* [stateIn] → broken']],
])("the outline of %s words the transitions of '%s' as they were written", (name, state, lines) => {
  const edges = outlineOf(CHARTS[name][0]).edges.filter(({ source }) => source === state);
  expect(edges.map((edge) => `${triggerOf(edge)} → ${edge.targets.join()}`)).toEqual(lines);
});

test('two actors that one state invokes are told apart', () => {
  const invoke = ['cat', 'dog'].map((id) => ({ id, src: 'pet', onDone: { actions: 'feed' } }));
  const { root, edges } = outlineOf(createMachine({ invoke }));
  expect([root.deeds, edges.map(triggerOf)]).toEqual([
    ['invoke / pet as cat', 'invoke / pet as dog'],
    ['onDone cat', 'onDone dog'],
  ]);
});
