import { stripVTControlCharacters } from 'node:util';
import { expect, test } from 'vitest';
import { openTerminal } from '../../../test/pseudo-terminal.ts';
import { newHome } from './home.ts';

const [HIDE_CURSOR, SHOW_CURSOR, DOWN] = ['\u001b[?25l', '\u001b[?25h', '\u001b[B'];

test('a whole game from the menu, at 40 columns with NO_COLOR', async () => {
  const home = newHome();
  const terminal = openTerminal('last-move', [], { ...home.env, NO_COLOR: '1' }, 40);
  await terminal.answer('Quit', '\r');
  await terminal.answer('Change the set-up', '\r');
  await terminal.answer('From 1 January', '31 jan\r');
  await terminal.answer('From 31 January', 'november\r');
  await terminal.answer('November has 30 days.', '');
  await terminal.answer('From 31 January', 'dec 31st\r');
  await terminal.answer('Player 2 won!', '');
  await terminal.answer('Quit', `${DOWN.repeat(3)}\r`);
  await terminal.answer('Play Nim', '\u001b');

  expect(await terminal.status).toBe(0);
  expect(home.records()).toMatchObject([{ moves: ['day 31', 'month 12'] }]);
  // oxlint-disable-next-line no-control-regex -- colour codes begin with one
  expect(terminal.screen()).not.toMatch(/\u001b\[(3|9)\dm/);
  const calendar = stripVTControlCharacters(terminal.screen()).match(/^.*Dec [.+].*/gm);
  expect(calendar?.map((row) => row.length <= 40)).toEqual([true, true]);
});

test('every line of a paste is read', async () => {
  const home = newHome();
  const terminal = openTerminal('last-move', ['days'], home.env);
  await terminal.answer('From 1 January', '20\rmarch\n5/2\r\n31\rquit\r');
  expect(await terminal.status).toBe(0);
  expect(home.records()).toMatchObject([{ moves: ['day 20', 'month 3', 'day 31'] }]);
});

test.each([
  ['Ctrl+C', '\u0003', 130],
  ['Ctrl+D', '\u0004', 0],
  ['Escape', '\u001b', 0],
])('%s restores the cursor and keeps the game', async (_, key, status) => {
  const home = newHome();
  const terminal = openTerminal('last-move', ['days'], home.env);
  await terminal.answer('From 1 January', '20\r');
  await terminal.answer('From 20 January', key);

  expect(await terminal.status).toBe(status);
  const screen = terminal.screen();
  expect(screen.lastIndexOf(SHOW_CURSOR)).toBeGreaterThan(screen.lastIndexOf(HIDE_CURSOR));
  expect(home.run(['resume'], 'quit').stdout).toContain('From 20 January');
});
