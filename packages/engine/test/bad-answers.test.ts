import { describe, expect, test } from 'vitest';
import { createActor } from 'xstate';
import { getShortestPaths } from 'xstate/graph';
import { wythoff } from './wythoff.ts';
import { days, newRecord, nim, questionOf } from '../src/public.ts';

// Nobody has listed the states for these tests. `xstate/graph` finds them, by trying good answers
// in each state that it reaches. Every bad answer is then tried in every state that asks something.

const NOT_A_NUMBER = { '': 'not-a-number', '1.5': 'not-a-number', many: 'not-a-number' };
const NOT_A_CHOICE = { '': 'not-a-choice', maybe: 'not-a-choice' };

/** For each question, answers that are bad wherever it is asked, and the reason to expect. */
const BAD_IN_DAYS = {
  field: { '': 'not-a-field', DAY: 'not-a-field', 30: 'not-a-field' },
  date: {
    tomorrow: 'not-a-date',
    '5/2': 'ambiguous-date',
    '31 Nov': 'no-such-day',
    '1 May': 'not-later',
  },
  day: { ...NOT_A_NUMBER, 0: 'day-below-one', 1: 'not-later', 32: 'no-such-day' },
  month: { ...NOT_A_NUMBER, 1: 'not-later', 13: 'no-such-month' },
  again: NOT_A_CHOICE,
};

const BAD_IN_NIM = {
  toss: { ...NOT_A_NUMBER, 0: 'out-of-range', 4: 'out-of-range' },
  row: { ...NOT_A_NUMBER, 0: 'no-such-row', 3: 'no-such-row' },
  skulls: { ...NOT_A_NUMBER, 4: 'out-of-range', 51: 'out-of-range' },
  first: NOT_A_CHOICE,
  level: NOT_A_CHOICE,
  anyLevel: NOT_A_CHOICE,
  again: NOT_A_CHOICE,
};

const BAD_IN_WYTHOFF = {
  move: { '': 'not-legal', '0 0': 'not-legal', '3 0': 'not-legal', '2 1': 'not-legal' },
  again: NOT_A_CHOICE,
};

// The games are kept small, and no walk answers "yes" to a rematch, so that each has an end.
const WALKS = [
  {
    name: 'strict Days',
    game: days,
    setup: { start: { day: 29, month: 11 } },
    good: ['day', 'month', '12', '30', '31'],
    bad: BAD_IN_DAYS,
    questions: ['field', 'day', 'month'],
  },
  {
    name: 'friendly Days',
    game: days,
    setup: { start: { day: 29, month: 11 } },
    strict: false,
    good: ['day', 'month', '12', '30', '31'],
    bad: BAD_IN_DAYS,
    questions: ['date', 'day', 'month', 'again'],
  },
  {
    name: 'Nim',
    game: nim,
    setup: {},
    good: ['1', '2', '3', 'o', '6', 'human', 'computer', 'simple'],
    bad: BAD_IN_NIM,
    questions: ['toss', 'skulls', 'first', 'level', 'again'],
  },
  {
    name: 'friendly Nim',
    game: nim,
    setup: {},
    strict: false,
    good: ['2', 'o', '5', 'computer', 'cunning'],
    bad: BAD_IN_NIM,
    questions: ['toss', 'skulls', 'first', 'anyLevel', 'again'],
  },
  {
    name: 'Nim in rows',
    game: nim,
    setup: { skulls: [2, 2], opponent: 'human' },
    good: ['1', '2'],
    bad: BAD_IN_NIM,
    questions: ['toss', 'row', 'again'],
  },
  {
    name: 'a game made with defineGame',
    game: wythoff,
    setup: { left: 2, right: 2, opponent: 'human' },
    good: ['1 0', '0 1', '1 1', '2 0', '0 2', '2 2'],
    bad: BAD_IN_WYTHOFF,
    questions: ['move', 'again'],
  },
];

const answer = (text) => ({ type: 'ANSWER', text });

/** All of a snapshot but `verdict`, which only remembers how the latest answer was judged. */
function essenceOf({ value, context: { verdict: _, ...context } }) {
  return { value, context };
}

describe.each(WALKS)('walking $name', ({ game, setup, strict, good, bad, questions }) => {
  const waitingStates = getShortestPaths(game.chart, {
    input: { record: newRecord(game, setup, 1), strict },
    events: good.map(answer),
    serializeState: (snapshot) => JSON.stringify(essenceOf(snapshot)),
  })
    .map((path) => path.state)
    .filter((snapshot) => questionOf(game, snapshot));

  test('reaches every question, so that each meets a bad answer', () => {
    const reached = new Set(waitingStates.map((snapshot) => questionOf(game, snapshot).name));
    expect(reached).toEqual(new Set(questions));
  });

  describe.each(questions)('at "%s"', (name) => {
    const states = waitingStates.filter((snapshot) => questionOf(game, snapshot).name === name);

    test.each(Object.entries(bad[name]))('the bad answer "%s" is refused: %s', (text, reason) => {
      for (const before of states) {
        const actor = createActor(game.chart, { snapshot: before }).start();
        const facts = [];
        actor.on('*', (fact) => facts.push(fact));

        actor.send(answer(text));

        // It emits one refusal, changes nothing, and comes back to the same question.
        expect(facts).toMatchObject([{ type: 'refused', question: { name }, refusal: { reason } }]);
        expect(essenceOf(actor.getSnapshot())).toEqual(essenceOf(before));
        expect(questionOf(game, actor.getSnapshot()).name).toBe(name);
      }
    });
  });
});
