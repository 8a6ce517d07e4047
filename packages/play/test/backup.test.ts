import { readFileSync } from 'node:fs';
import { GAMES, makeLink, makeRecordFile, openRecord } from '@last-move/engine';
import { days } from '@last-move/engine/days';
import { nim } from '@last-move/engine/nim';
import { played } from '@last-move/engine/testing';
import { expect, test } from 'vitest';
import { makeBackup, openBackup } from '../src/saves/backup.ts';
import { describeRestored, restoreBackup } from '../src/saves/restore.ts';
import { memoryStore, newSaves, openTab } from './tabs.ts';

// What users have stored must open for ever, so these files must never be edited.
const fixture = (name: string) =>
  readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');

function backupOf(links: string[], puzzles: string[] = []) {
  const games = links.map((link) => ({ savedAt: 1, link }));
  return openBackup(JSON.stringify({ lastMoveBackup: 1, games, puzzles }), GAMES);
}

test.each(['backup-1.json', 'backup-1-named.json'])(
  '%s restores whole, and twice is the same as once',
  (name) => {
    const store = memoryStore();
    const stored = JSON.parse(fixture(name));
    const backup = openBackup(fixture(name), GAMES);
    expect([restoreBackup(store, backup), restoreBackup(store, backup)]).toEqual([
      { games: stored.games.length, puzzles: stored.puzzles.length, merged: 0, conflicts: 0 },
      { games: 0, puzzles: 0, merged: stored.games.length, conflicts: 0 },
    ]);
    expect(JSON.parse(makeBackup(newSaves(store), stored.name && backup.name))).toEqual(stored);
  },
);

test('a backup without a name has the one in its latest game against the computer', () => {
  const games = [played(days, { names: ['Ann'] }), played(nim, { names: ['Bo'] }), played(nim)];
  expect(backupOf(games.map(makeLink)).name).toBe('Bo');
  expect(backupOf([]).name).toBe('');
});

test('two restores at the same moment double nothing', () => {
  const store = memoryStore();
  const backup = openBackup(fixture('backup-1.json'), GAMES);
  restoreBackup(store, backup);
  // The second listed the saves before the first had written any.
  expect(restoreBackup({ ...store, list: () => [] }, backup)).toMatchObject({
    games: 0,
    merged: 3,
  });
  expect(store.list()).toHaveLength(3);
});

test('games in one backup stay apart, however alike, and each finds its own copy again', () => {
  const store = memoryStore();
  const links = ['1.days.1.0.d2.e30', '1.days.1.0.d2d3.e30', '1.days.1.0.d2d3.e30'];
  restoreBackup(store, backupOf(links));
  restoreBackup(store, backupOf([links[0], links[1], '1.days.1.0.d2d3d4.e30']));
  expect(
    newSaves(store)
      .list()
      .map(({ match }) => match.turns.length)
      .sort((a, b) => a - b),
  ).toEqual([1, 2, 3]);
});

test('a restore says so if it brings back moves that were undone, beside their replacement', () => {
  const saves = newSaves();
  const tab = openTab(played(days), saves).play('day 5', 'month 2');
  const older = openBackup(makeBackup(saves), GAMES);
  tab.send({ type: 'UNDO' });
  tab.play('month 3');
  const restore = () => describeRestored(restoreBackup(saves.store, older));
  expect(restore()).toBe(
    'Restored 1 game. 1 game had different moves here and in the backup, so both versions were kept.',
  );
  expect([restore(), saves.list().length]).toEqual(['Restored 0 games; 1 was here already.', 2]);
});

test('a restore counts what it wrote, and says so if the disk fills', () => {
  const store = Object.assign(memoryStore(), { room: 1 });
  const backup = backupOf(['1.days.1.0.d2.e30', '1.days.2.0.d2.e30'], ['one-1', 'one-1', 'one-2']);
  const restore = () => describeRestored(restoreBackup(store, backup));
  expect(restore()).toBe('The backup could not be saved in full. Restored 1 game.');
  store.room = Infinity;
  expect(restore()).toBe('Restored 1 game and 2 solved puzzles; 1 game was here already.');
  expect(restore()).toBe('Restored 0 games; 2 were here already.');
});

test('no empty backup is made of saves that cannot be read', () => {
  const store = memoryStore();
  store.games.set('a', { key: 'a', problem: 'Permission denied.' });
  expect(() => makeBackup(newSaves(store))).toThrow('No backup was made. Permission denied.');
  restoreBackup(store, backupOf(['1.days.1.0.d2.e30']));
  expect(JSON.parse(makeBackup(newSaves(store))).games).toHaveLength(1);
});

test('a wrong file is named for what it is, and for what was wanted', () => {
  expect(() => openBackup('hello', GAMES)).toThrow('This is not a Last Move backup.');
  expect(() => openBackup(makeRecordFile(played(nim)), GAMES)).toThrow('but a single game');
  expect(() => openRecord(fixture('backup-1.json'), GAMES)).toThrow('This is a backup');
});

test.each(['"1"', 'null', '0', '0.5', '[]'])(
  'a backup whose version is %s is called damaged',
  (version) => {
    const text = fixture('backup-1.json').replace(/(?<="lastMoveBackup": )1/, version);
    expect(() => openBackup(text, GAMES)).toThrow(
      'The backup is damaged: "lastMoveBackup" must be',
    );
  },
);

test("a backup's damaged game is named, and costs no other", () => {
  const text = JSON.stringify({
    lastMoveBackup: 1,
    games: [
      { savedAt: 1, link: '1.nim.1.0.t9.e30' },
      { savedAt: 1, link: '1.nim.1.0.t2t2.e30' },
    ],
  });
  expect(openBackup(text, GAMES)).toMatchObject({
    games: [{ savedAt: 1 }],
    problems: [expect.stringMatching(/^Game 1 .*not legal/)],
  });
  expect(() => openBackup(text.slice(0, -9), GAMES)).toThrow('cut short');
  expect(() => openBackup('{"lastMoveBackup":2}', GAMES)).toThrow('newer');
  expect(() => openBackup('{"lastMoveBackup":1,"games":[],"puzzles":["a/b"]}', GAMES)).toThrow(
    'not valid',
  );
});
