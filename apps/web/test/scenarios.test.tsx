// @vitest-environment happy-dom
import { fireEvent } from '@testing-library/react';
import { beforeEach, expect, test } from 'vitest';
import { PROMPTS, expectTold, scenariosFor, type Deed, type Outcome } from '@last-move/scenarios';
import { saves } from '../src/browser/saves.ts';
import {
  addressOf,
  answer,
  click,
  find,
  firstPlaces,
  lift,
  open,
  pause,
  startAfresh,
  textOf,
  toss,
  visit,
} from './app.tsx';

beforeEach(startAfresh);

const BUTTONS: Record<string, RegExp> = {
  UNDO: /^Undo$/,
  REDO: /^Redo$/,
  HINT: /^Hint$/,
  PEEK: /^Map$/,
  OPTIONS: /^Options$/,
  CANCEL: /^Cancel$/,
  human: /^Human$/,
  computer: /^Computer$/,
  simple: /^Simple$/,
  cunning: /^Cunning$/,
  'no-chance': /^No Chance$/,
  yes: /^(Yes|Play again)$/,
  no: /^No$/,
};

const skullsIn = (position: string) => position.split(',').map((row) => parseInt(row));

function move(text: string) {
  const [verb, amount, , row = 1] = text.split(' ');
  if (verb === 'take') return toss(Number(amount), Number(row));
  return fireEvent.click(find(`.later-${verb}s [style*="--${verb}: ${amount};"]`));
}

function pointAt({ to }: Deed & { type: 'WHY_NOT' }) {
  if ('skulls' in to) {
    const taken = skullsIn(textOf('.position')).map((left, index) => left - to.skulls[index]);
    const index = taken.findIndex(Boolean);
    return lift(firstPlaces(taken[index]), index + 1);
  }
  find('.year-map').getBoundingClientRect = () => new DOMRect(0, 0, 310, 120);
  return fireEvent.click(find('.year-map'), {
    clientX: to.day * 10 - 5,
    clientY: to.month * 10 - 5,
  });
}

function perform(deed: Deed) {
  if (deed.type === 'MOVE') return move(deed.move);
  if (deed.type === 'WHY_NOT') return pointAt(deed);
  if (deed.type !== 'ANSWER')
    return click(BUTTONS[deed.type === 'CHOOSE' ? deed.choice : deed.type]);
  return find('.typed-answer') ? answer(deed.text) : click(BUTTONS[deed.text]);
}

test.each(scenariosFor('web'))('$name', async ({ game, setup, opening, steps }) => {
  const prompts =
    game === 'days' ? { ...PROMPTS, turn: 'Type a date', again: 'What next?' } : PROMPTS;

  async function expectShown(outcome: Outcome) {
    const { asks, at, score, helped } = outcome;
    await pause();
    if (asks === null) return expect(location.hash).toBe('#/');
    expectTold(textOf('.commentary'), outcome);
    expect(textOf('.asking legend, .typed-answer label')).toBe(prompts[asks]);
    expect(textOf('.position')).toBe(at);
    if (game === 'days') expect(textOf('.calendar-leaf')).toBe(at.split(' ').reverse().join(''));
    else
      expect(
        [...document.querySelectorAll('.skull-row')].map(
          (row) => row.querySelectorAll('button').length,
        ),
      ).toEqual(skullsIn(at));
    if (score) expect(textOf('.score')).toBe(score);
    if (helped !== undefined) expect(saves.list()[0].match.record.helped).toBe(helped);
  }

  const { story, ...afterStory } = opening;
  await visit(addressOf(game, setup));
  expectTold(textOf('.commentary'), { story });
  if (game === 'nim') click('Skip the story');
  await expectShown(afterStory);
  for (const { deed, ...outcome } of steps) {
    perform(deed);
    await expectShown(outcome);
  }
});

test('under StrictMode, a reload in his pause leaves him with exactly one move', async () => {
  await open(addressOf('nim', { skulls: 12, first: 'human', level: 'no-chance' }));
  answer('1');
  expect(textOf('.position')).toBe('11 skulls');

  await open(location.hash);
  expect(textOf('.position')).toBe('9 skulls');
  expect(saves.list()).toMatchObject([{ match: { record: { moves: ['take 1', 'take 2'] } } }]);
});
