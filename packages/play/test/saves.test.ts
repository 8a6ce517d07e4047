import { GAMES, describeProgress, makeLink, openRecord, type Match } from '@last-move/engine';
import { days } from '@last-move/engine/days';
import { nim } from '@last-move/engine/nim';
import { played } from '@last-move/engine/testing';
import { describe, expect, test } from 'vitest';
import { openForReview, retryOf, setupOnly } from '../src/opening.ts';
import { Saves } from '../src/saves/saves.ts';
import { memoryStore, newSaves, openTab } from './tabs.ts';

const sent = (match: Match) => openRecord(makeLink(match), GAMES);

const movesIn = (saves: ReturnType<typeof newSaves>) =>
  saves.list().map(({ match }) => match.record.moves.join());

describe('looking', () => {
  test("at a set-up saves nothing, and the game is under the visitor's own name", () => {
    const saves = newSaves();
    const tab = openTab(played(nim, { names: ['Ann'] }), saves, { ownName: 'Bo' });
    tab.send({ type: 'HINT' });
    expect(saves.list()).toEqual([]);
    tab.play('take 2');
    expect(saves.list()).toMatchObject([
      { match: { record: { setup: { names: ['Bo'] }, helped: true } } },
    ]);
  });

  test("at someone's finished game scores nothing, and the rematch is the visitor's own", () => {
    const saves = newSaves();
    const theirs = sent(played(nim, { names: ['Ann'] }, ['take 2', 'take 2']));
    const tab = openTab(theirs, saves, { ownName: 'Bo' });
    expect([tab.score(), saves.list()]).toEqual([[0, 0], []]);
    tab.send({ type: 'CHOOSE', choice: 'yes' });
    expect(tab.play('take 2').score()).toEqual([1, 0]);
    expect(saves.list()).toMatchObject([{ match: { record: { setup: { names: ['Bo'] } } } }]);
  });

  test('at a game that the computer wins unanswered is no loss', () => {
    const saves = newSaves();
    const tab = openTab(
      played(days, { start: { day: 30, month: 12 }, opponent: 'computer', first: 'computer' }),
      saves,
    );
    expect([tab.match().winner, tab.score(), saves.list()]).toEqual([1, [0, 0], []]);
  });
});

test('each visit to a set-up link is a game of its own, however alike they go', () => {
  const saves = newSaves();
  const link = setupOnly(played(nim));
  openTab(sent(link), saves).play('take 2');
  expect(openTab(sent(link), saves).play('take 2').score()).toEqual([2, 0]);
});

test('a link moves a game on, an older one loses nothing, and only a parting makes two', () => {
  const [mine, theirs] = [newSaves(), newSaves()];
  const first = sent(openTab(played(days), mine).play('day 2').match());
  const reply = sent(openTab(first, theirs).play('day 3').match());
  const other = sent(openTab(first).play('day 9').match());
  openTab(reply, mine);
  expect(openTab(first, mine).match().record.moves).toEqual(['day 2', 'day 3']);
  const parted = openTab(other, mine);
  expect(movesIn(mine)).toEqual(['day 2,day 3']);
  parted.play('day 10');
  expect(movesIn(mine).toSorted()).toEqual(['day 2,day 3', 'day 2,day 9,day 10']);
});

test('one game finished in two tabs counts once, and each tab can follow the other', () => {
  const saves = newSaves();
  const one = openTab(played(days), saves).play('day 31');
  const two = openTab(sent(one.match()), saves);
  one.play('month 12');
  two.recount();
  expect(two.score()).toEqual([0, 1]);
  expect(two.play('month 12').score()).toEqual([0, 1]);
  expect(saves.list()).toHaveLength(1);
});

test('a retry is a new game, and the result of the old one stands', () => {
  const saves = newSaves();
  const lost = sent(openTab(played(nim), saves).play('take 1').match());
  expect(
    openTab(sent(retryOf(lost, 1)), saves)
      .play('take 2')
      .score(),
  ).toEqual([1, 1]);
});

test('a review is help while the game can go on, and not after', () => {
  const saves = newSaves();
  openForReview(saves, sent(openTab(played(nim), saves).play('take 2').match()));
  const tab = openTab(played(days), saves).play('day 5');
  openForReview(saves, sent(tab.match()));
  tab.play('day 6');
  expect(
    Object.fromEntries(saves.list().map(({ match }) => [match.game.name, match.record.helped])),
  ).toEqual({ days: true, nim: false });

  const asked = openTab(played(days));
  asked.send({ type: 'REVIEW' });
  expect(asked.match().record.helped).toBe(true);
});

test.each([
  [{ names: ['Ada', 'Bo'] }, 'Ada against Bo, at 5 January'],
  [{ names: ['', 'Bo'] }, 'Player 1 against Bo, at 5 January'],
  [{ names: ['Ada'], opponent: 'computer' }, 'At 5 January'],
  [{}, 'At 5 January'],
])('an unfinished game of %j is listed as "%s"', (setup, words) => {
  expect(describeProgress(played(days, setup, ['day 5']))).toBe(words);
});

test('a new move ends the chance to redo', () => {
  const tab = openTab(played(days)).play('day 5');
  tab.send({ type: 'UNDO' });
  expect(tab.play('day 6').can({ type: 'REDO' })).toBe(false);
});

test('a link with different moves is saved and counted only once the player keeps both', () => {
  const [mine, friends] = [newSaves(), newSaves()];
  const opening = openTab(played(days), friends).play('day 13').match();
  const tab = openTab(sent(opening), mine).play('month 12');
  expect(openTab(sent(tab.match()), friends).view().hasConflict).toBeFalsy();
  tab.send({ type: 'UNDO' });

  const friend = openTab(sent(tab.play('day 31', 'month 12').match()), friends);
  expect(friend.send({ type: 'PEEK' })).toMatchObject({
    hasConflict: true,
    score: [0, 0],
  });
  expect(movesIn(friends)).toEqual(['day 13,month 12']);
  expect(friend.keepBoth().score).toEqual([1, 0]);
  expect(friend.view().hasConflict).toBeFalsy();
  expect(movesIn(friends).toSorted()).toEqual(['day 13,day 31,month 12', 'day 13,month 12']);
});

test('two copies that conflicted, and are then finished alike, count once', () => {
  const saves = newSaves();
  const one = openTab(played(days), saves).play('day 31');
  const two = openTab(sent(one.match()), saves);
  one.play('month 3');
  two.play('month 5');
  expect(saves.list()).toHaveLength(2);
  for (const tab of [one, two]) {
    tab.send({ type: 'UNDO' });
    tab.play('month 12');
  }
  expect(movesIn(saves)).toEqual(['day 31,month 12']);
});

test('finding a game gives it as it stands, and brings no undone move back', () => {
  const saves = newSaves();
  const tab = openTab(played(days), saves).play('day 2', 'day 3');
  const { match, key } = tab.view();
  tab.send({ type: 'UNDO' });
  expect(saves.find(match).match.record.moves).toEqual(['day 2']);
  tab.play('day 9');
  expect(saves.find(match, key).match.record.moves).toEqual(['day 2', 'day 9']);
  expect(movesIn(saves)).toEqual(['day 2,day 9']);
});

test('help in an older link marks an unfinished game, but not one that was won without it', () => {
  for (const [move, helped] of [
    ['month 3', true],
    ['month 12', false],
  ] as const) {
    const saves = newSaves();
    const tab = openTab(played(days), saves).play('day 31');
    const older = openTab(sent(tab.match())).send({ type: 'HINT' }).match;
    tab.play(move);
    expect(saves.open(sent(older)).match.record.helped).toBe(helped);
  }
});

describe('undoing a deletion', () => {
  test('adds no second copy of a game that has come back meanwhile', () => {
    const saves = newSaves();
    const { match } = openTab(played(nim), saves).play('take 2').view();
    const undo = saves.remove(saves.list()[0]);
    expect(saves.list()).toEqual([]);
    saves.store.update('restored', () => ({ match, savedAt: 1 }));
    undo();
    expect(saves.list()).toHaveLength(1);
  });

  test('brings back a game that only looks like another', () => {
    const saves = newSaves();
    const match = openRecord('1.nim.1.0.t2t2.e30', GAMES);
    for (const key of ['a', 'b']) saves.store.update(key, () => ({ match, savedAt: 7 }));
    saves.remove(saves.list()[0])();
    expect(saves.list()).toMatchObject([{ savedAt: 7 }, { savedAt: 7 }]);
  });
});

describe('when the disk is full', () => {
  function fullDisk() {
    const disk = Object.assign(memoryStore(), { room: 0 });
    const failures: unknown[] = [];
    return { disk, failures, saves: new Saves(disk, (error) => failures.push(error)) };
  }

  test('play goes on, and every game is written once there is room', () => {
    const { disk, failures, saves } = fullDisk();
    const tab = openTab(played(days), saves).play('day 31', 'month 12');
    saves.markSolved('one-1');
    expect([tab.score(), saves.solved(), saves.isAllWritten(), disk.list()]).toEqual([
      [0, 1],
      new Set(['one-1']),
      false,
      [],
    ]);
    expect(failures).toContainEqual(new Error('The disk is full.'));
    disk.room = Infinity;
    tab.send({ type: 'CHOOSE', choice: 'yes' });
    tab.play('day 5');
    expect(movesIn(newSaves(disk)).toSorted()).toEqual(['day 31,month 12', 'day 5']);
    expect(saves.isAllWritten()).toBe(true);
  });

  test('an undo that could not be written replaces the saved game later', () => {
    const { disk, saves } = fullDisk();
    disk.room = 2;
    const tab = openTab(played(days), saves).play('day 2', 'day 3');
    tab.send({ type: 'UNDO' });
    expect(movesIn(saves)).toEqual(['day 2']);
    disk.room = Infinity;
    tab.play('day 9');
    expect(movesIn(newSaves(disk))).toEqual(['day 2,day 9']);
  });

  test('a game that was never written can be deleted', () => {
    const { saves } = fullDisk();
    openTab(played(days), saves).play('day 2');
    saves.remove(saves.list()[0]);
    expect([saves.list(), saves.isAllWritten()]).toEqual([[], true]);
  });
});

test('a save that has become unreadable is left alone, and play is saved beside it', () => {
  const disk = memoryStore();
  const saves = newSaves(disk);
  const tab = openTab(played(days), saves).play('day 2');
  const damaged = { key: saves.list()[0].key, problem: 'It is damaged.' };
  disk.games.set(damaged.key, damaged);
  saves.save(tab.match());
  tab.play('day 3');
  expect([saves.unreadable(), movesIn(saves)]).toEqual([[damaged], ['day 2,day 3']]);
});
