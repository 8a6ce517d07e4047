import { days } from '@last-move/engine/days';
import { nim } from '@last-move/engine/nim';
import { played } from '@last-move/engine/testing';
import { expect, test } from 'vitest';
import { newSaves, openTab } from './tabs.ts';

// A tab shows its game's save, whichever tab has changed it.

const NINE = { skulls: 9, opponent: 'human' };

function twoTabs(setup = NINE, ...moves: string[]) {
  const saves = newSaves();
  const one = openTab(played(nim, setup), saves).play(...moves);
  return { saves, one, two: openTab(one.match(), saves) };
}

test('help in another tab shows at once, and wipes nothing that was said', () => {
  const { one, two } = twoTabs(NINE, 'take 3');
  const { lines } = one.view();
  two.send({ type: 'HINT' });
  expect(one.catchUp()).toBeUndefined();
  expect([one.match().record.helped, one.view().lines]).toEqual([true, lines]);
});

test('help in another terminal, which sends no news, shows in the ending', () => {
  const { one, two } = twoTabs(NINE, 'take 3', 'take 3');
  two.send({ type: 'HINT' });
  expect(one.play('take 2').match()).toMatchObject({ winner: 1, record: { helped: true } });
});

test('a tab that was opened before the first move follows that move, and shares its help', () => {
  const { saves, one, two } = twoTabs();
  two.send({ type: 'HINT' });
  one.play('take 3');
  expect(two.catchUp()).toMatchObject({ key: one.view().key, match: { position: { skulls: 6 } } });
  expect(saves.list().map(({ match }) => match.record.helped)).toEqual([true]);
});

test('a set-up link starts a new game, and never follows an earlier one from that link', () => {
  const { saves, one } = twoTabs(NINE, 'take 3');
  const fresh = openTab(played(nim, NINE), saves);
  one.play('take 1');
  openTab(played(nim, NINE, [], 2), saves).play('take 1');
  expect([fresh.catchUp(), fresh.view().key]).toEqual([undefined, undefined]);
});

test('a game that is deleted is no longer the player’s, until that is undone', () => {
  const { saves, one } = twoTabs(NINE, 'take 3', 'take 3', 'take 2');
  const undo = saves.remove(saves.list()[0]);
  expect([one.recount().key, one.score()]).toEqual([undefined, [0, 0]]);
  undo();
  expect(one.recount()).toMatchObject({ key: saves.list()[0].key, score: [1, 0] });
});

test('news from another tab leaves the notice about an old link', () => {
  const saves = newSaves();
  const tab = openTab(played(days), saves).play('day 2');
  const old = tab.match();
  tab.play('day 3');
  expect(openTab(old, saves).recount().takenBack).toMatchObject([{ move: 'day 3' }]);
});
