import type { Match } from '@last-move/engine';
import { days } from '@last-move/engine/days';
import { moodOf, nim } from '@last-move/engine/nim';
import { played } from '@last-move/engine/testing';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { openForReview } from '../src/opening.ts';
import { PAUSE_MS } from '../src/running-game.ts';
import type { Saves } from '../src/saves/saves.ts';
import { newSaves, openTab, type Tab } from './tabs.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const wait = (milliseconds = PAUSE_MS) => vi.advanceTimersByTime(milliseconds);
const movesIn = (saves: Saves) => saves.list().map(({ match }) => match.record.moves.join());

/** Opens a game on a board, and skips any story. */
function onBoard(match: Match, saves = newSaves()) {
  const tab = openTab(match, saves, { isOnBoard: true });
  tab.send({ type: 'BEGIN' });
  return tab;
}

const againstNoChance = (skulls: number, saves = newSaves()) =>
  onBoard(played(nim, { skulls, first: 'human', level: 'no-chance' }), saves);

const shown = (tab: Tab) => [
  tab.match().position,
  ...tab.view().lines.map(({ fact }) => fact.type),
];

describe("the pause before the computer's move", () => {
  test('comes before the move is made or saved', () => {
    const saves = newSaves();
    const tab = againstNoChance(12, saves).play('take 1');
    wait(PAUSE_MS - 1);
    expect([shown(tab), movesIn(saves)]).toEqual([[{ skulls: 11 }, 'moved'], ['take 1']]);
    expect(tab.view()).toMatchObject({ isPausing: true, question: undefined });
    expect(moodOf(tab.match(), tab.view())).toBe('thinking');
    wait(1);
    expect(shown(tab)).toEqual([{ skulls: 9 }, 'moved', 'moved', 'turn']);
    expect([tab.view().isPausing, movesIn(saves)]).toEqual([false, ['take 1,take 2']]);
    tab.send({ type: 'HINT' });
    expect(shown(tab)).toEqual([{ skulls: 9 }, 'hinted']);
  });

  test('takes no move, answer or hint', () => {
    const tab = againstNoChance(12).play('take 1');
    for (const event of [
      { type: 'MOVE', move: 'take 1' },
      { type: 'ANSWER', text: '1' },
      { type: 'HINT' },
    ] as const) {
      expect(tab.send(event)).toMatchObject({ isPausing: true, can: { MOVE: false, HINT: false } });
    }
    wait();
    expect(tab.match().record).toMatchObject({ moves: ['take 1', 'take 2'], helped: false });
  });

  test('is neither ended nor made longer by a look at the map', () => {
    const tab = againstNoChance(12).play('take 1');
    wait(PAUSE_MS - 1);
    expect(tab.send({ type: 'PEEK' })).toMatchObject({ showsMap: true, isPausing: true });
    wait(1);
    expect(shown(tab)).toEqual([{ skulls: 9 }, 'moved', 'peeked', 'moved', 'turn']);
  });

  test('ends with an undo, and the move is then never made', () => {
    const tab = againstNoChance(12).play('take 1');
    expect(tab.send({ type: 'UNDO' }).isPausing).toBe(false);
    wait();
    expect(shown(tab)).toEqual([{ skulls: 12 }, 'undone', 'turn']);
  });

  test('keeps the score that another tab has made meanwhile', () => {
    const saves = newSaves();
    const tab = againstNoChance(4, saves).play('take 1');
    againstNoChance(4, saves).play('take 3');
    expect(tab.recount().score).toEqual([1, 0]);
    wait();
    expect(tab.view()).toMatchObject({ score: [1, 1], question: { name: 'again' } });
  });

  test('is not made between two humans', () => {
    const tab = onBoard(played(days)).play('day 2', 'day 3');
    expect(shown(tab)).toEqual([{ day: 3, month: 1 }, 'moved', 'turn']);
  });
});

describe('the computer replies exactly once', () => {
  test.each([true, false])(
    'to a game that was closed in the pause (on a board: %s)',
    (isOnBoard) => {
      const saves = newSaves();
      const closed = againstNoChance(4, saves).play('take 1');
      closed.close();
      wait();
      expect(movesIn(saves)).toEqual(['take 1']);
      const reopened = openTab(closed.match(), saves, { isOnBoard });
      wait(5 * PAUSE_MS);
      expect([movesIn(saves), reopened.score()]).toEqual([['take 1,take 2'], [0, 1]]);
      expect(onBoard(closed.match(), saves).score()).toEqual([0, 1]);
    },
  );

  test('when two tabs are in the same pause', () => {
    const saves = newSaves();
    const one = againstNoChance(4, saves).play('take 1');
    wait(100);
    const two = onBoard(one.match(), saves);
    wait(PAUSE_MS - 50);
    two.recount();
    wait();
    expect([movesIn(saves), one.score(), two.score()]).toEqual([['take 1,take 2'], [0, 1], [0, 1]]);
  });

  test.each([
    ['undone', (tab: Tab) => tab.send({ type: 'UNDO' }), ['']],
    ['won instead', (tab: Tab) => (tab.send({ type: 'UNDO' }), tab.play('take 3')), ['take 3']],
    ['deleted', (tab: Tab, saves: Saves) => (tab.close(), saves.remove(saves.list()[0])), []],
  ])('and a second tab does not bring back a game that was %s', (_, change, left) => {
    const saves = newSaves();
    const one = againstNoChance(4, saves).play('take 1');
    onBoard(one.match(), saves);
    change(one, saves);
    wait();
    expect(movesIn(saves)).toEqual(left);
  });

  test("but saves and scores nothing in somebody else's game", () => {
    const saves = newSaves();
    const tab = onBoard(againstNoChance(4).play('take 1').match(), saves);
    wait();
    expect([tab.match().winner, tab.score(), saves.list()]).toEqual([2, [0, 0], []]);
  });

  test('but not to a look at the review', () => {
    const saves = newSaves();
    const closed = againstNoChance(12, saves).play('take 1');
    closed.close();
    openForReview(saves, closed.match());
    wait();
    expect(saves.list()[0].match.record).toMatchObject({ moves: ['take 1'], helped: true });
  });
});

describe("Nim's story", () => {
  const saysStory = (tab: Tab) => tab.view().lines.some(({ text }) => text.includes('Ostrogoths'));

  test('holds up his opening toss on a board, until it has been read', () => {
    const tab = openTab(played(nim), newSaves(), { isOnBoard: true });
    wait(10 * PAUSE_MS);
    expect([saysStory(tab), tab.match().position]).toEqual([true, { skulls: 5 }]);
    tab.send({ type: 'BEGIN' });
    wait();
    expect(shown(tab)).toEqual([{ skulls: 3 }, 'moved', 'turn']);
  });

  test.each([
    ['cancelled', [{ type: 'CANCEL' }], 5],
    ['answered', ['9', 'c', 's'].map((text) => ({ type: 'ANSWER', text })), 9],
  ])('goes on after a visit to Options that is %s', (_, events, skulls) => {
    const tab = openTab(played(nim), newSaves(), { isOnBoard: true });
    for (const event of [{ type: 'OPTIONS' }, ...events]) tab.send(event);
    wait(10 * PAUSE_MS);
    expect([saysStory(tab), tab.view().can.BEGIN, tab.match().position]).toEqual([
      true,
      true,
      { skulls },
    ]);
  });

  test('is told on a board until a game of Nim is finished, and always in a transcript', () => {
    const saves = newSaves();
    const fresh = (isOnBoard: boolean) =>
      openTab(played(nim, { first: 'human' }), saves, { isOnBoard });
    openTab(played(days), saves).play('day 31', 'month 12');
    openTab(played(nim, { skulls: 20 }), saves).play('take 1');
    expect(saysStory(fresh(true))).toBe(true);
    openTab(played(nim), saves).play('take 2');
    expect([saysStory(fresh(true)), fresh(true).view().question?.name]).toEqual([false, 'toss']);
    expect([saysStory(fresh(false)), fresh(false).view().question?.name]).toEqual([true, 'toss']);
  });
});

test('a view is plain data, which stays true of its own moment', () => {
  const tab = openTab(played(days)).play('day 31');
  const before = tab.view();
  tab.play('month 12');
  expect([before.can.UNDO, tab.view().can.UNDO]).toEqual([true, false]);
  expect(Object.values(before).filter((value) => typeof value === 'function')).toEqual([]);
});

test('a result stands: no ending can be undone', () => {
  const saves = newSaves();
  const tab = openTab(played(nim), saves).play('take 2');
  expect(tab.can({ type: 'UNDO' })).toBe(false);
  expect([tab.send({ type: 'UNDO' }).score, movesIn(saves)]).toEqual([[1, 0], ['take 2,take 2']]);
});

test('the map stays on through moves and options, until it is hidden or a rematch starts', () => {
  const tab = openTab(played(nim));
  expect(tab.send({ type: 'HINT' }).showsMap).toBe(false);
  tab.send({ type: 'PEEK' });
  for (const text of ['o', '5', 'c', 's']) tab.send({ type: 'ANSWER', text });
  expect(tab.play('take 2').view().showsMap).toBe(true);
  expect(tab.send({ type: 'HIDE_MAP' }).showsMap).toBe(false);
  tab.send({ type: 'PEEK' });
  expect(tab.send({ type: 'CHOOSE', choice: 'yes' }).showsMap).toBe(false);
});

test('news from another tab leaves what was said on the screen', () => {
  const tab = openTab(played(days)).play('day 2');
  tab.recount();
  expect(shown(tab)).toEqual([{ day: 2, month: 1 }, 'moved', 'turn']);
});

test('after No, the game is over for good', () => {
  const tab = openTab(played(nim)).play('take 2');
  expect(tab.send({ type: 'CHOOSE', choice: 'no' }).question).toBeUndefined();
  const events = [{ type: 'UNDO' }, { type: 'PEEK' }, { type: 'REVIEW' }] as const;
  expect(events.filter(tab.can)).toEqual([]);
});
