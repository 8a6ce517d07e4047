import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scriptOf } from '@last-move/testing';
import { openTerminal } from '@last-move/testing/pseudo-terminal';
import { newHome } from './home.ts';
import { DOWN, ENTER, ESCAPE, LEFT, RIGHT, UP } from './keys.ts';

const [HIDE_CURSOR, SHOW_CURSOR] = ['\u001b[?25l', '\u001b[?25h'];
const [OPEN_BOARD, CLOSE_BOARD] = ['\u001b[?1049h', '\u001b[?1049l'];

type Terminal = ReturnType<typeof openTerminal>;

/** A window scrolls only at a newline, or at a line that is too long, which `frame.test.ts` rules out. */
function expectNoScrolling(terminal: Terminal) {
  const boards = terminal.screen().split(OPEN_BOARD).slice(1);
  expect(boards).not.toEqual([]);
  for (const board of boards) expect(board.split(CLOSE_BOARD)[0]).not.toContain('\n');
}

function expectUsable({ window, screen }: Terminal) {
  expect(window.buffer.active.type).toBe('normal');
  expect(screen().lastIndexOf(SHOW_CURSOR)).toBeGreaterThan(screen().lastIndexOf(HIDE_CURSOR));
}

test('Days from the menu by arrows alone, at 40 by 12 with NO_COLOR', async () => {
  const home = newHome();
  const terminal = openTerminal('last-move', [], { ...home.env, NO_COLOR: '1' }, 40, 12);
  await terminal.see('● Play Days', ENTER);
  await terminal.see(/● Against the computer.*○ Two players/s, DOWN + ENTER);
  await terminal.see('Move to 2 January', LEFT + ENTER);
  await terminal.see("Player 2's turn, at 31 January", UP + ENTER);
  await terminal.see(/Player 2 wins!.*\[Play again\]/s, LEFT + ENTER);
  await terminal.see('● Play Days', ESCAPE);

  expect(await terminal.status).toBe(0);
  expect(home.records()).toMatchObject([{ moves: ['day 31', 'month 12'] }]);
  expect(terminal.window.withScrollback()).toMatch(/Dec ·+@.*Player 2 wins!/s);
  // oxlint-disable-next-line no-control-regex -- colour codes begin with one
  expect(terminal.screen()).not.toMatch(/\u001b\[(3|9)\dm/);
  expectNoScrolling(terminal);
});

test("Nim's ladder by arrows alone: a win earns stars and leads to the next step", async () => {
  const terminal = openTerminal('last-move', [], newHome().env);
  await terminal.see('Climb the ladder', DOWN + DOWN + ENTER);
  await terminal.see('Which ladder?', DOWN + ENTER);
  await terminal.see('● Simple ☆☆☆', ENTER);
  await terminal.see(/wrong turning.*Enter begin/s, ENTER);
  await terminal.see(/step 1 of 7.*Toss 1/s, RIGHT + ENTER);
  await terminal.see(/You win! +★ Won +★ No help +★ No mistakes.*\[Next step\]/s, ENTER);
  await terminal.see(/step 2 of 7.*at 12 skulls/s, `quit${ENTER}`);
  await terminal.see('● Play Days', DOWN + DOWN + ENTER);
  await terminal.see('Which ladder?', DOWN + ENTER);
  await terminal.see(/Simple ★★★.*● Second helping ☆☆☆/s);
  expectNoScrolling(terminal);
});

test("a class's limits hold in the next step", async () => {
  const terminal = openTerminal('last-move', ['nim', '--without', 'hints,map'], newHome().env);
  await terminal.see('Enter begin', ENTER);
  await terminal.see('Toss 1', RIGHT + ENTER);
  await terminal.see('[Next step]', ENTER);
  await terminal.see(/at 12 skulls.*Toss 1/s);
  expect(terminal.window.inSight()).toContain('Hints and the map are switched off');
});

test('an unfinished game of rows is first in a menu of seven, and is finished by arrows', async () => {
  const home = newHome();
  home.run(['nim', '--skulls', '2,2,3', '--opponent', 'human'], '1 from 1', 'quit');
  const terminal = openTerminal('last-move', [], home.env);
  await terminal.see(/● Continue \(Nim, at 1, 2, 3 skulls\).*Quit/s);
  expect(terminal.window.inSight().match(/[●○]/g)).toHaveLength(7);
  await terminal.see('Quit', ENTER);
  await terminal.see('Toss 1 from row 1', UP + RIGHT + RIGHT + ENTER);
  await terminal.see('at 1, 2, 0 skulls', DOWN + RIGHT + ENTER);
  await terminal.see('Player 1 wins!');
  expect(home.records()).toMatchObject([
    { moves: ['take 1 from 1', 'take 3 from 3', 'take 2 from 2'] },
  ]);
  expectNoScrolling(terminal);
});

test('a puzzle from the menu by arrows alone, with no id in sight', async () => {
  const terminal = openTerminal('last-move', [], newHome().env);
  await terminal.see('More', UP + UP + ENTER);
  await terminal.see('● Puzzles', ENTER);
  await terminal.see('The next unsolved one', ENTER);
  await terminal.see(/Win in one.*at 2 skulls/s, RIGHT + ENTER);
  await terminal.see('A mistake!', LEFT + ENTER);
  await terminal.see(/Solved!.*Next puzzle/s);
  expect(terminal.screen()).not.toContain('one-1');
  expectNoScrolling(terminal);
});

test('a review goes back to the ending, and its retry is played on the board', async () => {
  const terminal = openTerminal('last-move', ['days', '--start', '29 Dec'], newHome().env);
  await terminal.see('Move to 30 December', ENTER);
  await terminal.see('Move to 31 December', ENTER);
  await terminal.see('Review the game', RIGHT + ENTER);
  await terminal.see('could have won from 29 December', ESCAPE);
  await terminal.see('[Review the game]', ENTER);
  await terminal.see('Better: Move to 31 December', 'r');
  await terminal.see('› Move to 30 December', RIGHT + ENTER);
  await terminal.see('Player 1 wins!');
  expectNoScrolling(terminal);
});

test('a link with different moves says so on the board, and can be kept', async () => {
  const home = newHome();
  home.run(['resume', '2.days.1.0.d13.k3.e30'], 'dec', 'quit');
  const terminal = openTerminal('last-move', ['resume', '2.days.1.0.d13d31.k3.e30'], home.env);
  await terminal.see(/different moves.*or type: .*keep/s, `keep${ENTER}`);
  await terminal.see('Both versions are saved.');
  expect(home.records()).toHaveLength(2);
});

test('a warning is shown on the board, and again after it closes', async () => {
  const home = newHome();
  writeFileSync(join(home.folder, 'games'), '');
  const terminal = openTerminal('last-move', ['days'], home.env);
  await terminal.see(/at 1 January.*Games cannot be kept/s, ESCAPE);
  await terminal.status;
  expect(terminal.window.withScrollback()).toContain('Games cannot be kept');
});

test('resizing draws the frame again, and keeps what was typed', async () => {
  const terminal = openTerminal('last-move', ['days'], newHome().env);
  await terminal.see('Move to 2 January', 'mar');
  await terminal.see('› mar');
  const before = terminal.window.inSight();
  terminal.resize(40, 12);
  await terminal.see(/^ Days.*\n.*\n Jan @█○{29}\n[^]*› mar/);
  terminal.resize(80, 24);
  await terminal.see(before);
  expectNoScrolling(terminal);
});

test.skipIf(process.platform === 'win32')('a size of 0 by 0 is taken for 80 by 24', async () => {
  const home = newHome();
  const script = join(home.folder, 'no-size.cjs');
  writeFileSync(
    script,
    `require('node:child_process').execSync('stty rows 0 cols 0', { stdio: 'inherit' });
    require(${JSON.stringify(scriptOf('last-move'))});`,
  );
  const terminal = openTerminal({ script }, [], home.env);
  await terminal.see(/What would you like to do\?\n.*● Play Days of the Year\n/, ENTER);
  await terminal.see('Against the computer', ENTER);
  await terminal.see(/Jan @\[○\].*Dec ○.*Esc back/s);
  expectNoScrolling(terminal);
});

test('every line of a paste is read', async () => {
  const home = newHome();
  const terminal = openTerminal('last-move', ['days'], home.env);
  await terminal.see('at 1 January', '20\rmarch\n5/2\r\n31\rquit\r');
  expect(await terminal.status).toBe(0);
  expect(home.records()).toMatchObject([{ moves: ['day 20', 'month 3', 'day 31'] }]);
});

test('a long paste is drawn a few times, not once for each character', async () => {
  const terminal = openTerminal('last-move', ['days'], newHome().env);
  await terminal.see('at 1 January', `${'x'.repeat(4000)}\r`);
  await terminal.see('That is not a date');
  expect(terminal.screen().length).toBeLessThan(60_000);
});

test.each([
  ['Ctrl+C', 'at 20 January', '\u0003', 130],
  ['Ctrl+D', 'at 20 January', '\u0004', 0],
  ['Escape', 'at 20 January', ESCAPE, 0],
  ['Ctrl+C', 'is thinking', '\u0003', 130],
])(
  '%s when it says "%s" gives the terminal back, and keeps the game',
  async (_, text, key, status) => {
    const home = newHome();
    const flags = text === 'is thinking' ? ['--opponent', 'computer'] : [];
    const terminal = openTerminal('last-move', ['days', ...flags], home.env);
    await terminal.see('at 1 January', '20\r');
    await terminal.see(text, key);

    expect(await terminal.status).toBe(status);
    expectUsable(terminal);
    expect(home.records()[0].moves[0]).toBe('day 20');
  },
);

test.skipIf(process.platform === 'win32')(
  'Ctrl+Z gives the terminal back, and the board returns after it',
  async () => {
    const terminal = openTerminal('last-move', ['days'], newHome().env);
    await terminal.answer('quit', '\u001a');
    // With no shell to return to, the system lets the process go straight on, as `fg` would.
    await terminal.answer(CLOSE_BOARD + OPEN_BOARD, '20\r');
    await terminal.see('at 20 January', 'quit\r');
    expect(await terminal.status).toBe(0);
  },
);

test.each([
  ['--plain', ['--plain'], {}],
  ['TERM=dumb', [], { TERM: 'dumb' }],
])('%s prints plain lines in a terminal', async (_, args, env) => {
  const terminal = openTerminal('last-move', args, { ...newHome().env, ...env });
  await terminal.answer('6. Quit', '1\r2\r');
  await terminal.answer('From 1 January to?', 'quit\rquit\r');
  expect(await terminal.status).toBe(0);
  expect(terminal.screen()).not.toContain(ESCAPE);
});
