import { chartAsJson, chartAsMermaid, outlineOf } from '@last-move/inspector';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createActor, createMachine } from 'xstate';
import type { GameEvent } from '../src/chart/events.ts';
import { days } from '../src/days.ts';
import { GAMES, newRecord, replay } from '../src/index.ts';
import { nim } from '../src/nim.ts';
import type { Fact, Game } from '../src/rules/game.ts';

/** Starts a chart. Each call of `say` returns the facts that its answers led to. */
function sitAt(game: Game, setup = {}, seed = 1, strict = true) {
  const actor = createActor(game.chart, {
    input: { record: newRecord(game, setup, seed), strict },
  });
  const facts: Fact[] = [];
  actor.on('*', (fact) => facts.push(fact));
  actor.start();
  const can = (event: GameEvent) => actor.getSnapshot().can(event);
  return {
    actor,
    can,
    match: () => replay(game, actor.getSnapshot().context.record),
    say(...answers: (string | GameEvent)[]) {
      facts.length = 0;
      for (const text of answers) {
        const event = typeof text === 'string' ? ({ type: 'ANSWER', text } as const) : text;
        if (can(event)) actor.send(event);
      }
      return [...facts];
    },
  };
}

const UNDO = { type: 'UNDO' } as const;

describe('with no input', () => {
  test("Days is the brief's game, and stops at won", () => {
    const actor = createActor(days.chart).start();
    expect(actor.getSnapshot().value).toEqual({ playing: { field: 'awaitingMove' } });
    for (const text of ['day', ' 31 ', 'month', '12']) actor.send({ type: 'ANSWER', text });
    expect(actor.getSnapshot().matches('won')).toBe(true);
    expect(actor.getSnapshot().can({ type: 'ANSWER', text: 'yes' })).toBe(false);
    expect(actor.getSnapshot().can(UNDO)).toBe(false);
  });

  test("Nim is the brief's game, and its context is plain data", () => {
    const actor = createActor(nim.chart).start();
    actor.send({ type: 'ANSWER', text: '2' });
    const snapshot = JSON.parse(JSON.stringify(actor.getPersistedSnapshot()));
    expect(snapshot.value).toEqual({ won: { again: 'awaitingMove' } });
    const restored = createActor(nim.chart, { snapshot }).start();
    restored.send({ type: 'ANSWER', text: 'yes' });
    expect(restored.getSnapshot().context).toMatchObject({
      score: [1, 0],
      record: { moves: ['take 2'] },
    });
  });
});

test("the brief's options are only for one pile against the chieftain", () => {
  for (const setup of [{ skulls: [3, 4] }, { opponent: 'human' }])
    expect(sitAt(nim, setup).can({ type: 'OPTIONS' })).toBe(false);
});

test('can() tells what is possible', () => {
  const game = sitAt(nim, { skulls: 20 }, 1, false);
  const events: GameEvent[] = [
    { type: 'OPTIONS' },
    { type: 'CANCEL' },
    UNDO,
    { type: 'HINT' },
    { type: 'MOVE', move: 'take 3' },
    { type: 'MOVE', move: 'take 4' },
    { type: 'CHOOSE', choice: 'human' },
    { type: 'CHOOSE', choice: 'simple' },
  ];
  const possible = () => events.filter(game.can).map((event) => Object.values(event).join(' '));
  expect(possible()).toEqual(['OPTIONS', 'HINT', 'MOVE take 3']);
  game.say('o', '20');
  expect(possible()).toEqual(['CANCEL', 'CHOOSE human']);
  game.say({ type: 'CANCEL' }, '1');
  expect(possible()).toEqual(['UNDO', 'HINT', 'MOVE take 3']);

  const year = sitAt(days);
  expect(year.can({ type: 'CANCEL' })).toBe(false);
  expect(year.can({ type: 'WHY_NOT', to: { day: 2, month: 1 } })).toBe(false);
});

const GOOD = ['day', 'month', '1', '2', '3', '12', '29', '30', '31', 'o', 'h', 'c', 's', 'n', 'y'];
const anyText = fc.oneof(
  fc.constantFrom(...GOOD, 'Feb', 'dec', '5/2', '__proto__', ''),
  fc.string({ unit: 'binary' }),
  fc.integer({ min: -5, max: 60 }).map(String),
);

describe.each([
  { name: 'Days by the brief', sit: (seed: number) => sitAt(days, {}, seed) },
  {
    name: 'Days against the computer',
    sit: (seed: number) => sitAt(days, { opponent: 'computer' }, seed, false),
  },
  { name: 'Nim', sit: (seed: number) => sitAt(nim, { skulls: 12 }, seed) },
])('$name, given any text', ({ sit }) => {
  const runs = { seed: 20_261, numRuns: 50 };
  const texts = fc.array(anyText, { maxLength: 40, size: 'max' });

  test('can still be finished', () => {
    const finishing = ['month', '12', 'day', '31', '30', '28', 'dec', '1', 'h', 'n'];
    const property = fc.property(fc.nat(), texts, (seed, answers) => {
      const game = sit(seed);
      game.say(...answers);
      for (let round = 0; round < 50 && !game.match().winner; round++) game.say(...finishing);
      expect(game.match().winner).not.toBeNull();
    });
    fc.assert(property, runs);
  });

  test('is changed by no refusal, then or later', () => {
    const brief = (facts: Fact[]) =>
      facts.map(({ type, match }) => JSON.stringify([type, match.record]));
    const property = fc.property(fc.nat(), texts, (seed, answers) => {
      const [game, tidyGame] = [sit(seed), sit(seed)];
      for (const text of answers) {
        const facts = game.say(text);
        expect(brief(facts)).toEqual(
          brief(facts[0]?.type === 'refused' ? [facts[0]] : tidyGame.say(text)),
        );
        expect(game.actor.getSnapshot().value).toEqual(tidyGame.actor.getSnapshot().value);
      }
    });
    fc.assert(property, runs);
  });
});

test.each([
  ['4', 'out-of-range'],
  ['5', undefined],
  ['50', undefined],
  ['51', 'out-of-range'],
  ['5.0', 'not-a-number'],
])("Nim's menu meets %s skulls with %s", (text, reason) => {
  const refusal = sitAt(nim)
    .say('o', text)
    .find((fact) => fact.type === 'refused');
  expect(refusal?.refusal.reason).toBe(reason);
});

test("Nim's menu reads first letters, in either case", () => {
  const game = sitAt(nim);
  game.say('O', '9', 'Hmm', 'N');
  expect(game.match().record.setup).toMatchObject({
    skulls: 9,
    first: 'human',
    level: 'no-chance',
  });
});

test('undo cannot reroll the computer, and leaves its opening alone', () => {
  expect(sitAt(nim).can(UNDO)).toBe(false);
  for (let seed = 0; seed < 30; seed++) {
    const game = sitAt(nim, { skulls: 30, first: 'human' }, seed);
    game.say('1', '2');
    const { moves } = game.match().record;
    game.say(UNDO, '3', UNDO, { type: 'HINT' }, 'oops', '2');
    expect(game.match().record.moves).toEqual(moves);
  }
});

describe.each(GAMES)('the chart of $name', ({ chart }) => {
  const outline = outlineOf(chart);

  test('loads from its JSON with the same states and transitions', () => {
    expect(
      outlineOf(createMachine(JSON.parse(chartAsJson(chart)))).edges.map(({ id, targets }) => [
        id,
        targets,
      ]),
    ).toEqual(outline.edges.map(({ id, targets }) => [id, targets]));
  });

  test('has a line of Mermaid for every transition', () => {
    const lines = chartAsMermaid(chart).split('\n');
    expect(lines[0]).toBe('stateDiagram-v2');
    expect(lines.filter((line) => /-->.*: |also hears/.test(line))).toHaveLength(
      outline.edges.length,
    );
  });
});
