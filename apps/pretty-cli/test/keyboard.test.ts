import { expect, test } from 'vitest';
import { openTerminal } from '@last-move/testing/pseudo-terminal';
import { newHome } from './home.ts';
import { DOWN, END, ENTER, ESCAPE, HOME, LEFT, PAGE_DOWN, RIGHT, UP } from './keys.ts';

const MAIN_MENU = /◆ +What would you like to do/;
const NAMES_ON_SCREEN = {
  [UP]: /↑↓/,
  [DOWN]: /↑↓/,
  [LEFT]: /←→/,
  [RIGHT]: /←→/,
  [ENTER]: /Enter/,
  [ESCAPE]: /Esc /,
  r: /r retry/,
};

test.each([
  [80, 24],
  [40, 12],
])(
  'at %i by %i, the keys on screen climb the ladder, lose, review, retry, win and go back',
  async (columns, rows) => {
    const home = newHome();
    const terminal = openTerminal('last-move', [], home.env, columns, rows);
    async function press(text: string | RegExp, ...keys: string[]) {
      await terminal.see(text);
      for (const key of keys) await terminal.see(NAMES_ON_SCREEN[key], key);
    }

    await press(MAIN_MENU, DOWN, DOWN, ENTER);
    await press('Which ladder?', DOWN, ENTER);
    await press('● Simple ☆☆☆', ENTER);
    await press('wrong turning', ENTER);
    // Of three skulls, only a toss of two leaves him the last. He takes any win in one.
    await press(/at 3 skulls.*Toss 1/s, ENTER);
    await press(/You lose!.*\[Yes\]/s, LEFT);
    await press('[Review the game]', ENTER);
    await press(/Move 2 of 3: the turning point.*The better move: Toss 2/s, LEFT);
    await press(/Move 1 of 3.*Played: Toss 2/s, RIGHT);
    await press('Move 2 of 3', 'r');
    await press(/Your turn, at 3 skulls.*Toss 1/s, RIGHT, ENTER);
    await press(/You win!.*★.*☆.*☆.*\[Next step\]/s, ESCAPE);
    await press(/Simple ★☆☆.*● Second helping/s, ESCAPE);
    await press(/◆ +Which ladder/, ESCAPE);
    await press(MAIN_MENU, ESCAPE);

    expect(await terminal.status).toBe(0);
    expect(home.records()).toMatchObject([
      { moves: ['take 2', 'take 1', 'take 1'], helped: false },
      { moves: ['take 2', 'take 2'], helped: true },
    ]);
  },
);

test('a bare Enter in the story or the pause tosses nothing', async () => {
  const terminal = openTerminal('last-move', ['nim'], newHome().env);
  await terminal.see('Enter begin', ENTER + ENTER);
  await terminal.see('The chieftain is thinking', ENTER + RIGHT + ENTER);
  await terminal.see(/Your turn, at 3 skulls.*Toss 2/s, ESCAPE);
  await terminal.status;
  expect(terminal.window.withScrollback()).toContain('Your turn, at 3 skulls');
});

test.each([
  ['a second Enter', ENTER, ENTER],
  ['the rest of a number', '1', `2${ENTER}`],
])('%s after the story does not play the first move', async (_, key, rest) => {
  const terminal = openTerminal('last-move', ['nim', '--first', 'human'], newHome().env);
  await terminal.see('Enter begin', key + rest);
  await terminal.see('Toss 1', ESCAPE);
  await terminal.status;
  expect(terminal.window.withScrollback()).toContain('Your turn, at 5 skulls');
});

test('an Enter that is pressed while the program starts plays nothing', async () => {
  const terminal = openTerminal('last-move', ['days'], newHome().env);
  await terminal.see('', ENTER);
  await terminal.see('Move to', `q${ENTER}`);
  await terminal.status;
  expect(terminal.window.withScrollback()).toContain("Player 1's turn, at 1 January");
});

test('a move that is typed in full during the pause waits its turn', async () => {
  const home = newHome();
  const terminal = openTerminal('last-move', ['nim'], home.env);
  await terminal.see('Enter begin', ENTER);
  await terminal.see('The chieftain is thinking', `2${ENTER}`);
  await terminal.see(/You win!.*step 1 of 7 on the ladder, a series of/s);
  expect(terminal.window.inSight().split('\n')[0]).not.toContain('step');
  expect(home.records()).toMatchObject([{ moves: ['take 2', 'take 2'] }]);
});

test('the keys of a board: Home, End, Page Down, ?, h, u and q', async () => {
  const terminal = openTerminal('last-move', ['days'], newHome().env);
  await terminal.see('PgUp/PgDn jump  Home/End first/last', END);
  await terminal.see('Move to 1 December', HOME + PAGE_DOWN.repeat(3));
  await terminal.see('Move to 31 January', '?');
  await terminal.see(/Help.*never both.*Esc: go back/s, ESCAPE);
  await terminal.see('Move to 31 January', `h${ENTER}`);
  await terminal.see('Hint 1 of 3', ENTER);
  await terminal.see(/at 31 January.*undo \(u\)/s, `u${ENTER}`);
  await terminal.see('Back to 1 January', `q${ENTER}`);
  expect(await terminal.status).toBe(0);
});

test('Escape undoes one thing at a time, and leaves only from the main menu', async () => {
  const terminal = openTerminal('last-move', [], newHome().env);
  await terminal.see('Esc quit', DOWN + ENTER);
  await terminal.see('Against the computer', DOWN + DOWN + ENTER);
  await terminal.see('Change what?', UP + ENTER);
  await terminal.see(/◆ +Your name\?/, ESCAPE);
  await terminal.see(/◆ +Change what\?/, ESCAPE);
  await terminal.see(/◆ +Nim/, ENTER);
  await terminal.see('Enter begin', ' ');
  await terminal.see('Toss 1', `o${ENTER}7${ENTER}`);
  await terminal.see('Who goes first', 'hum');
  await terminal.see('› hum', ESCAPE);
  await terminal.see('[Human]', ESCAPE);
  await terminal.see('Toss 1', ESCAPE);
  await terminal.see(MAIN_MENU, UP + UP + ENTER);
  await terminal.see('● Puzzles', ENTER);
  await terminal.see('The next unsolved one', ENTER);
  await terminal.see('at 2 skulls', ESCAPE);
  await terminal.see(/◆ +Which puzzles/, ESCAPE);
  await terminal.see(/◆ +More/, ESCAPE);
  await terminal.see(MAIN_MENU, ESCAPE);
  expect(await terminal.status).toBe(0);
});

test('last-move review asks about an unfinished game, and then opens on the board', async () => {
  const home = newHome();
  home.run(['days'], '5', 'quit');
  const declined = openTerminal('last-move', ['review'], home.env);
  await declined.see(/counts as help.*● No/s, ENTER);
  expect(await declined.status).toBe(0);
  expect(home.records()).toMatchObject([{ helped: false }]);

  const terminal = openTerminal('last-move', ['review'], home.env);
  await terminal.see('counts as help', DOWN + ENTER);
  await terminal.see(/turning point, at 1 January.*Better: Move to 20 January/s, RIGHT + RIGHT);
  await terminal.see('The game so far, at 5 January', '?');
  await terminal.see('r: retry from here', ESCAPE);
  await terminal.see('The game so far', ESCAPE);
  expect(await terminal.status).toBe(0);
  expect(home.records()).toMatchObject([{ helped: true }]);
});
