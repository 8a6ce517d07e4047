import { makeLink, openRecord } from '@last-move/engine';
import { days } from '@last-move/engine/days';
import { nim } from '@last-move/engine/nim';
import { played } from '@last-move/engine/testing';
import { expect, test } from 'vitest';
import { formOf } from '../src/form.ts';
import { latestSetup, openForReview } from '../src/opening.ts';
import { newSaves, openTab } from './tabs.ts';

const nearTheEnd = (...without: string[]) =>
  openRecord(makeLink(played(days, { start: { day: 29, month: 12 }, without })), [days]);

test.each([
  ['hints', ['HINT', 'REVIEW']],
  ['map', ['PEEK']],
  ['undo', ['UNDO']],
  ['review', ['REVIEW']],
])('without %s, the chart refuses %j, through a link and a rematch', (help, refused) => {
  const tab = openTab(nearTheEnd(help));
  tab.play('day 31').send({ type: 'CHOOSE', choice: 'yes' });
  tab.play('day 30');
  const types = ['HINT', 'PEEK', 'UNDO', 'REVIEW'] as const;
  expect(types.filter((type) => !tab.can({ type }))).toEqual(refused);
});

test('without hints, a game can be reviewed only once it is over', () => {
  const tab = openTab(nearTheEnd('hints')).play('day 30');
  expect(() => openForReview(newSaves(), tab.match())).toThrow('only once it is over');
  tab.play('day 31');
  expect(tab.can({ type: 'REVIEW' })).toBe(true);
  expect(openForReview(newSaves(), tab.match()).winner).toBe(2);
});

test('without review, not even a finished game can be reviewed', () => {
  const tab = openTab(nearTheEnd('review')).play('day 31');
  expect(() => openForReview(newSaves(), tab.match())).toThrow('without review');
});

test.each([
  [[], []],
  [['hints'], ['Hints are switched off in this game.']],
  [['map'], ['The map is switched off in this game.']],
  [['map', 'undo', 'review'], ['The map, undo and review are switched off in this game.']],
])('a game without %j says so as it starts', (without, said) => {
  const { lines } = openTab(nearTheEnd(...without)).view();
  expect(lines.map(({ text }) => text).filter((text) => text.includes('off'))).toEqual(said);
});

test('a game that is resumed says so too, after its own greeting', () => {
  const resumed = played(nim, { skulls: 9, without: ['undo'] }, ['take 1', 'take 1', 'take 1']);
  expect(openTab(resumed).view().lines[0].text).toMatch(/\. Undo is switched off in this game\.$/);
});

test("a class's limits do not follow the pupil into a game of their own", () => {
  const saves = newSaves();
  const lesson = played(nim, { skulls: 21, first: 'human', without: ['hints', 'undo'] });
  openTab(lesson, saves).play('take 1');
  const own = { skulls: 21, without: [] };
  expect(latestSetup(saves, nim)).toMatchObject(own);
  expect(formOf(nim, lesson.record.setup).setup).toMatchObject(own);
});
