import { describe, expect, test } from 'vitest';
import {
  GAMES,
  days,
  makeLink,
  nim,
  openRecord,
  openTable,
  retryOf,
  setUpOf,
  visit,
  type Match,
  type Table,
} from '../src/index.ts';
import { newSaves, played, tableFor } from './played.ts';

const sent = (match: Match) => openRecord(makeLink(match), GAMES);

function play(table: Table, ...moves: string[]) {
  for (const move of moves) table.send({ type: 'MOVE', move });
  return table;
}

const movesIn = (saves: ReturnType<typeof newSaves>) =>
  saves.list().map(({ match }) => match.record.moves.join());

describe('looking', () => {
  test("at a set-up saves nothing, and the game is under the visitor's own name", () => {
    const saves = newSaves();
    const opened = visit(saves, played(nim, { names: ['Ann'] }), 'Bo');
    const table = openTable(nim, opened, { saves, ownName: 'Bo' });
    table.send({ type: 'HINT' });
    expect(saves.list()).toEqual([]);
    play(table, 'take 2');
    expect(saves.list()).toMatchObject([
      { match: { record: { setup: { names: ['Bo'] }, helped: true } } },
    ]);
  });

  test("at someone's finished game scores nothing, and the rematch is the visitor's own", () => {
    const saves = newSaves();
    const table = openTable(
      nim,
      visit(saves, sent(played(nim, { names: ['Ann'] }, ['take 2', 'take 2'])), 'Bo'),
      { saves, ownName: 'Bo' },
    );
    expect([table.score(), saves.list()]).toEqual([[0, 0], []]);
    table.send({ type: 'CHOOSE', choice: 'yes' });
    expect(play(table, 'take 2').score()).toEqual([1, 0]);
    expect(saves.list()).toMatchObject([{ match: { record: { setup: { names: ['Bo'] } } } }]);
  });

  test('at a game that the computer wins unanswered is no loss', () => {
    const saves = newSaves();
    const table = tableFor(
      played(days, { start: { day: 30, month: 12 }, opponent: 'computer', first: 'computer' }),
      saves,
    );
    expect([table.match().winner, table.score(), saves.list()]).toEqual([1, [0, 0], []]);
  });
});

test('each visit to a set-up link is a game of its own, however alike they go', () => {
  const saves = newSaves();
  const link = setUpOf(played(nim));
  play(tableFor(sent(link), saves), 'take 2');
  expect(play(tableFor(sent(link), saves), 'take 2').score()).toEqual([2, 0]);
});

test('a link moves a game on, an older one loses nothing, and only a parting makes two', () => {
  const [mine, theirs] = [newSaves(), newSaves()];
  const first = sent(play(tableFor(played(days), mine), 'day 2').match());
  const reply = sent(play(tableFor(first, theirs), 'day 3').match());
  const other = sent(play(tableFor(first), 'day 9').match());
  tableFor(reply, mine);
  expect(tableFor(first, mine).match().record.moves).toEqual(['day 2', 'day 3']);
  const parted = tableFor(other, mine);
  expect(movesIn(mine)).toEqual(['day 2,day 3']);
  play(parted, 'day 10');
  expect(movesIn(mine).toSorted()).toEqual(['day 2,day 3', 'day 2,day 9,day 10']);
});

test('one game finished in two tabs counts once, and each tab can follow the other', () => {
  const saves = newSaves();
  const one = play(tableFor(played(days), saves), 'day 31');
  const two = tableFor(sent(one.match()), saves);
  play(one, 'month 12');
  two.recount();
  expect(two.score()).toEqual([0, 1]);
  expect(
    two.send({ type: 'MOVE', move: 'month 12' }).facts.find(({ type }) => type === 'won'),
  ).toMatchObject({ score: [0, 1] });
  expect(saves.list()).toHaveLength(1);
});

test('undo in a game that was finished when opened starts a new one, as a retry does', () => {
  const saves = newSaves();
  const lost = sent(play(tableFor(played(nim), saves), 'take 1').match());
  const table = tableFor(lost, saves);
  table.send({ type: 'UNDO' });
  expect([table.score(), table.can({ type: 'REDO' }), saves.list().length]).toEqual([
    [0, 1],
    false,
    1,
  ]);
  expect(play(table, 'take 2').score()).toEqual([1, 1]);
  expect(play(tableFor(sent(retryOf(lost, 1)), saves), 'take 2').score()).toEqual([2, 1]);
});

test('a review is help while the game can go on, and not after', () => {
  const saves = newSaves();
  saves.review(sent(play(tableFor(played(nim), saves), 'take 2').match()));
  const table = play(tableFor(played(days), saves), 'day 5');
  saves.review(sent(table.match()));
  play(table, 'day 6');
  expect(
    Object.fromEntries(saves.list().map(({ match }) => [match.game.name, match.record.helped])),
  ).toEqual({ days: true, nim: false });

  const asked = tableFor(played(days));
  asked.send({ type: 'REVIEW' });
  expect(asked.match().record.helped).toBe(true);
});

test('a new move ends the chance to redo', () => {
  const table = play(tableFor(played(days)), 'day 5');
  table.send({ type: 'UNDO' });
  expect(play(table, 'day 6').can({ type: 'REDO' })).toBe(false);
});

test("a teacher's choice of help is kept by the chart, through a link and a rematch", () => {
  const events = [
    { type: 'HINT' },
    { type: 'PEEK' },
    { type: 'UNDO' },
    { type: 'REVIEW' },
  ] as const;
  for (const [index, help] of ['hints', 'map', 'undo', 'review'].entries()) {
    const table = tableFor(sent(played(days, { start: { day: 29, month: 12 }, without: [help] })));
    play(table, 'day 31').send({ type: 'CHOOSE', choice: 'yes' });
    expect(events.filter((event) => !play(table, 'day 30').can(event))).toEqual([events[index]]);
  }
  expect(() => newSaves().review(played(nim, { without: ['review'] }))).toThrow('without review');
});
