import { edgeIdOf, outlineOf } from '@last-move/inspector';
import {
  PROMPTS,
  SCENARIOS,
  SEED,
  expectTold,
  withAnyLevel,
  type Deed,
  type Outcome,
  type Scenario,
} from '@last-move/scenarios';
import { describe, expect, test } from 'vitest';
import { SimulatedClock, createActor, type InspectionEvent } from 'xstate';
import { questionOf } from '../src/chart/actor.ts';
import { GAMES, describePosition, gameNamed, newRecord, replay, scoreLine } from '../src/index.ts';
import type { Fact, Match, Question } from '../src/rules/game.ts';
import { createCommentator } from '../src/strategy/commentary.ts';

interface Seen {
  facts: Fact[];
  words: string[];
  match: Match;
  question: Question | undefined;
}

function play(
  { game: name, setup, input, steps }: Scenario,
  strict: boolean,
  inspect?: (event: InspectionEvent) => void,
): Seen[] {
  const game = gameNamed(name);
  const record = newRecord(game, setup, SEED);
  const clock = new SimulatedClock();
  const actor = createActor(game.chart, { input: { record, strict, ...input }, inspect, clock });
  const comment = createCommentator(game, record);
  const heard: Fact[] = [];
  actor.on('*', (fact) => heard.push(fact));
  const seen = () => ({
    words: heard.flatMap(comment),
    facts: heard.splice(0),
    match: replay(game, actor.getSnapshot().context.record),
    question: questionOf(game, actor.getSnapshot()),
  });
  function perform(deed: Deed) {
    if (deed.type === 'WAIT') return clock.increment(1000);
    expect(actor.getSnapshot().can(deed)).toBe(true);
    actor.send(deed);
  }
  actor.start();
  return [seen(), ...steps.map(({ deed }) => (perform(deed), seen()))];
}

function expectOutcome(
  { facts, words, match, question }: Seen,
  outcome: Outcome,
  names: Record<string, string | undefined>,
) {
  const { asks, at, refused, turn, winner, score, helped } = outcome;
  expect(question?.name).toBe(asks === null ? undefined : asks in names ? names[asks] : asks);
  expect(describePosition(match)).toBe(at);
  expectTold(words.join(' '), outcome);
  expect(facts.flatMap((fact) => (fact.type === 'refused' ? fact.refusal.reason : []))).toEqual(
    refused ? [refused] : [],
  );
  expect(
    facts.flatMap((fact) =>
      fact.type === 'won' ? [[fact.seat, scoreLine(match, fact.score)]] : [],
    ),
  ).toEqual(winner ? [[winner, score]] : []);
  if (turn) expect(facts.findLast(({ type }) => type === 'turn')?.match.seat).toBe(turn);
  if (helped !== undefined) expect(match.record.helped).toBe(helped);
}

// No strict command has buttons, but a strict chart can be given them.
const strict = SCENARIOS.filter(
  ({ name, except }) => !except.strict || name === 'Nim: by buttons alone',
);
const friendly = SCENARIOS.filter(({ except }) => except.strict || !except.terminal).map(
  withAnyLevel,
);

test.each(strict)('strictly, $name', (scenario) => {
  const outcomes = [scenario.opening, ...scenario.steps];
  const names = scenario.game === 'days' ? { turn: 'field', again: undefined } : {};
  for (const [index, seen] of play(scenario, true).entries()) {
    const { asks, refused } = outcomes[index];
    expectOutcome(seen, outcomes[index], names);
    const asked = seen.facts.flatMap((fact) => (fact.type === 'asked' ? fact.question.prompt : []));
    expect(asked).toEqual(seen.question && !refused ? [PROMPTS[asks ?? '']] : []);
  }
});

test.each(friendly)('not strictly, $name', (scenario) => {
  const outcomes = [scenario.opening, ...scenario.steps];
  for (const [index, seen] of play(scenario, false).entries())
    expectOutcome(seen, outcomes[index], { turn: 'date' });
});

describe('the scenarios', () => {
  test.each(GAMES)('take every transition of $name', ({ name, chart }) => {
    const taken = new Set<string>();
    function tracer(event: InspectionEvent) {
      if (event.type === '@xstate.microstep')
        for (const transition of event._transitions) taken.add(edgeIdOf(transition));
    }
    for (const scenario of strict) if (scenario.game === name) play(scenario, true, tracer);
    for (const scenario of friendly) if (scenario.game === name) play(scenario, false, tracer);
    expect(
      outlineOf(chart)
        .edges.map(({ id }) => id)
        .filter((id) => !taken.has(id)),
    ).toEqual([]);
  });

  test('run every bad-answer loop in all three front ends, but for these', () => {
    const loops = SCENARIOS.filter(({ isLoop }) => isLoop);
    const exceptions = loops.flatMap(({ name, except }) =>
      Object.entries(except).map(
        ([frontEnd, why]) => `${/for (\w+)/.exec(name)?.[1]} in ${frontEnd}: ${why}`,
      ),
    );
    expect(loops).toHaveLength(35);
    expect([...new Set(exceptions)]).toEqual([
      'field in terminal: it asks for a date',
      'field in web: it asks for a date',
      'date in strict: it does not ask for a date',
      'first in web: buttons ask it',
      'level in web: buttons ask it',
      'again in web: buttons ask it',
      'toss in strict: it has no house rules',
      'row in strict: it has no house rules',
    ]);
  });
});
