import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { Fact, GameActor } from '../src/chart/conversation.ts';
import { isAsking, viewOf } from '../src/chart/view.ts';
import { createDaysActor } from '../src/days/chart.ts';
import { createNimActor } from '../src/nim/chart.ts';
import { newDaysRecord, newNimRecord } from '../src/record.ts';

/** Starts an actor. Each call of `say` returns the facts that its answers led to. */
function sitAt(actor: GameActor) {
  const facts: Fact[] = [];
  actor.on('*', (fact) => facts.push(fact));
  actor.start();
  return {
    view: () => viewOf(actor.getSnapshot()),
    say(...answers: string[]) {
      facts.length = 0;
      for (const text of answers) {
        if (!isAsking(actor.getSnapshot())) break;
        actor.send(text === 'UNDO' || text === 'HINT' ? { type: text } : { type: 'ANSWER', text });
      }
      return [...facts];
    },
  };
}

const nim = (setup = {}, seed = 1) => sitAt(createNimActor({ record: newNimRecord(setup, seed) }));

const GOOD = ['day', 'month', '1', '2', '3', '12', '29', '30', '31', 'o', 'h', 'c', 's', 'n', 'y'];
const anyText = fc.oneof(
  fc.constantFrom(...GOOD, 'Feb', 'dec', '5/2', '__proto__', ''),
  fc.string({ unit: 'binary' }),
  fc.integer({ min: -5, max: 60 }).map(String),
);

describe.each<{ name: string; create: (seed: number) => GameActor }>([
  {
    name: 'Days by the brief',
    create: (seed) => createDaysActor({ record: newDaysRecord({}, seed), firstQuestion: 'field' }),
  },
  {
    name: 'Days against the computer',
    create: (seed) =>
      createDaysActor({
        record: newDaysRecord({ opponent: 'computer' }, seed),
        firstQuestion: 'date',
      }),
  },
  { name: 'Nim', create: (seed) => createNimActor({ record: newNimRecord({ skulls: 12 }, seed) }) },
])('$name, given any text', ({ create }) => {
  const runs = { seed: 20_261, numRuns: 100 };
  const texts = fc.array(anyText, { maxLength: 40, size: 'max' });

  test('can still be finished', () => {
    const finishing = ['day', 'month', '12', '31', '30', '28', 'dec', '1', 'h', 'n'];
    const property = fc.property(fc.nat(), texts, (seed, answers) => {
      const game = sitAt(create(seed));
      game.say(...answers);
      for (let round = 0; round < 50 && game.view().question; round++) game.say(...finishing);
      expect(game.view()).toMatchObject({ question: null, winner: expect.any(Number) });
    });
    fc.assert(property, runs);
  });

  test('is changed by no refusal, then or later', () => {
    const property = fc.property(fc.nat(), texts, (seed, answers) => {
      const [game, tidyGame] = [sitAt(create(seed)), sitAt(create(seed))];
      for (const text of answers) {
        const facts = game.say(text);
        const isRefused = facts[0]?.type === 'refused';
        expect(facts).toEqual(isRefused ? [facts[0]] : tidyGame.say(text));
        expect({ ...game.view(), refusal: null }).toEqual(tidyGame.view());
      }
    });
    fc.assert(property, runs);
  });
});

describe('the rulings on Nim', () => {
  const refusalOf = (game: ReturnType<typeof nim>, ...answers: string[]) => {
    game.say(...answers);
    return game.view().refusal?.reason;
  };

  test('the options are heard until the first toss, once a game', () => {
    expect(refusalOf(nim({ skulls: 20 }), '1', 'o')).toBe('options-locked');
    expect(refusalOf(nim(), 'O', '9', 'H', 'N', 'o')).toBe('options-locked');
    expect(refusalOf(nim(), 'x', '7', 'o')).toBeUndefined();
  });

  test('the options and the score carry over, and the menu opens again', () => {
    const game = nim();
    game.say('o', '5', 'Human', 'No Chance', '1', 'Yes');
    expect(game.view().record).toMatchObject({
      setup: { skulls: 5, first: 'human', level: 'no-chance' },
      moves: [],
    });
    const facts = game.say('o', '5', 'c', 's', '2');
    expect(facts.find(({ type }) => type === 'scored')).toMatchObject({
      score: { human: 1, computer: 1 },
    });
  });

  test.each([
    ['2', 2],
    ['1', 1],
    ['3', 1],
  ])('tossing %s of three makes seat %i the winner, with no further toss asked', (text, winner) => {
    const game = nim();
    game.say(text);
    expect(game.view()).toMatchObject({ winner, question: 'again' });
  });

  test.each([
    ['4', 'out-of-range'],
    ['5', undefined],
    ['50', undefined],
    ['51', 'out-of-range'],
    ['5.0', 'not-a-number'],
  ])('the menu meets %s skulls with %s', (text, reason) => {
    expect(refusalOf(nim(), 'o', text)).toBe(reason);
  });
});

describe('undo', () => {
  test('goes back to the last human decision, and cannot reroll the computer', () => {
    for (let seed = 0; seed < 30; seed++) {
      const game = nim({ skulls: 30, first: 'human' }, seed);
      game.say('1', '2');
      const { moves } = game.view().record;
      game.say('UNDO');
      expect(game.view().record).toMatchObject({ moves: moves.slice(0, 2), helped: true });
      game.say('3', 'UNDO', 'HINT', 'oops', '2');
      expect(game.view().record.moves).toEqual(moves);
    }
  });

  test("leaves the computer's opening alone", () => {
    const game = nim();
    expect(game.say('UNDO')).toEqual([]);
    expect(game.view().record).toMatchObject({ moves: ['take 2'], helped: false });
  });

  test('takes a win back off the score', () => {
    const scores = nim()
      .say('2', 'UNDO', '2')
      .flatMap((fact) => (fact.type === 'scored' ? [fact.score.human] : []));
    expect(scores).toEqual([1, 1]);
  });
});
