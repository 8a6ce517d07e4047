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

test('a long paste is drawn a few times, not once for each character', async () => {
  const terminal = openTerminal('last-move', ['days'], newHome().env);
  await terminal.answer('From 1 January', `${'x'.repeat(4000)}\r`);
  await terminal.answer('That is not a date', '');
  expect(terminal.screen().length).toBeLessThan(60_000);
});

test.skipIf(process.platform === 'win32')(
  'after Ctrl+Z it asks again, and hears the answer',
  async () => {
    const terminal = openTerminal('last-move', ['days'], newHome().env);
    await terminal.answer('quit', '\u001a');
    // With no shell to return to, the system lets the process go straight on, as `fg` would.
    await terminal.answer(HIDE_CURSOR, '20\r');
    await terminal.answer('From 20 January', 'quit\r');
    expect(await terminal.status).toBe(0);
  },
);

test.each([
  ['days', 40, 12, 'From 1 January', 'Jan @+++'],
  ['days', 80, 24, 'From 1 January', 'Dec + . .'],
  ['nim', 80, 24, 'How many skulls', 'You, Mr. Smart'],
])(
  '%s at %i by %i has its start in sight at the first prompt',
  async (game, columns, rows, prompt, start) => {
    const terminal = openTerminal('last-move', [game], newHome().env, columns, rows);
    await terminal.answer(prompt, '');
    await terminal.answer('└', '');
    const lines = stripVTControlCharacters(terminal.screen()).split('\r\n');
    expect(lines.slice(-rows).join('\n')).toContain(start);
    expect(lines.filter(({ length }) => length > columns)).toEqual([]);
  },
);
