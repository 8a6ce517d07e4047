import { describe, expect, test } from 'vitest';
import { createActor, type AnyStateMachine } from 'xstate';
import { edgeIdOf, outlineOf } from '../src/chart/outline.ts';
import { daysChart } from '../src/days/chart.ts';
import { nimChart } from '../src/nim/chart.ts';
import { briefDaysScenarios, nimScenarios, typedDaysScenarios } from '../src/testing/index.ts';
import { DAYS_MISTAKES, NIM_MISTAKES } from '../src/testing/samples.ts';

const games = [
  {
    chart: daysChart as AnyStateMachine,
    scenarios: [...briefDaysScenarios, ...typedDaysScenarios],
    mistakes: DAYS_MISTAKES,
  },
  { chart: nimChart as AnyStateMachine, scenarios: nimScenarios, mistakes: NIM_MISTAKES },
];

describe.each(games)('the scenarios of $chart.id', ({ chart, scenarios, mistakes }) => {
  test('cover every transition', () => {
    const taken = new Set<string>();
    for (const { input, steps } of scenarios) {
      const actor = createActor(chart, {
        input,
        inspect(event) {
          if (event.type !== '@xstate.microstep') return;
          for (const transition of event._transitions) taken.add(edgeIdOf(transition));
        },
      }).start();
      for (const { event } of steps) actor.send(event);
    }
    expect(taken).toEqual(new Set(outlineOf(chart).edges.map(({ id }) => id)));
  });

  test.each([...mistakes])('go bad, bad, good at $question for $reason', ({ question, reason }) => {
    const loop = `${question}:${reason} ${question}:${reason} ${question}:good`;
    const summaries = scenarios.map(({ steps }) =>
      steps.map((step) => `${step.question}:${step.view.refusal?.reason ?? 'good'}`).join(' '),
    );
    expect(summaries).toContainEqual(expect.stringContaining(loop));
  });

  test('are plain data, and play to the end', () => {
    expect(JSON.parse(JSON.stringify(scenarios))).toEqual(scenarios);
    for (const { steps } of scenarios) {
      expect(steps.at(-1)?.view).toMatchObject({ question: null, winner: expect.any(Number) });
    }
  });
});
