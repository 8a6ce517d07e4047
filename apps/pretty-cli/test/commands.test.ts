import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { newHome } from './home.ts';

test('solve days --json agrees with day - month = 19', () => {
  const key = JSON.parse(newHome().run(['solve', 'days', '--json']).stdout);
  expect(key).toHaveLength(365);
  expect(key[35]).toEqual({ day: 5, month: 2, moverWins: true, winningMoves: ['day 21'] });
  for (const { day, month, moverWins } of key) expect(moverWins).toBe(day - month !== 19);
});

test('solve nim --json leaves 4k + 1', () => {
  const expected = Array.from({ length: 50 }, (_, index) => ({
    skulls: index + 1,
    moverWins: index % 4 !== 0,
    winningMoves: index % 4 === 0 ? [] : [`take ${index % 4}`],
  }));
  expect(JSON.parse(newHome().run(['solve', 'nim', '--json']).stdout)).toEqual(expected);
});

test('the maps mark each safe position with an S', () => {
  const { run } = newHome();
  expect(run(['solve', 'days']).stdout).toContain(`Feb ${'. '.repeat(20)}S${' .'.repeat(7)}\n`);
  expect(run(['solve', 'nim']).stdout).toMatch(/ 5 S +6 -1 +7 -2 +8 -3\n.*S safe position/s);
});

test('solve nim --players 3 states its assumptions and its findings', () => {
  const { stdout } = newHome().run(['solve', 'nim', '--players', '3']);
  expect(stdout.replaceAll('\n', ' ')).toMatch(/Assumptions.*From 7 skulls up.*period 7.*period 5/);
});

test('a review offers a retry before it shows the answer', () => {
  const home = newHome();
  home.run(['nim'], '1', 'no');
  const { stdout } = home.run(['review'], 'retry', '2', 'no');
  expect(stdout).toMatch(/threw the win away.*turning point was move 2.*Congratulations/s);
  expect(stdout).not.toContain('The better move');
  expect(home.records()).toMatchObject([
    { moves: ['take 2', 'take 1', 'take 1'], helped: false },
    { moves: ['take 2', 'take 2'], helped: true },
  ]);
  expect(home.run(['review', '1.nim.1.0.t2t1t1.e30']).stdout).toContain('The better move: Toss 2');
});

test('a review of an unfinished game counts as help only once the player has agreed', () => {
  const home = newHome();
  home.run(['days'], '5', 'quit');
  expect(home.run(['review'], 'no').stdout).not.toContain('threw the win away');
  expect(home.run(['review'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('add --reveal'),
  });
  expect(home.records()).toMatchObject([{ helped: false }]);
  expect(home.run(['review', '--reveal']).stdout).toContain('The better move: Move to 20 January');
  expect(home.records()).toMatchObject([{ helped: true }]);
});

test('the menu keeps the last set-up for either opponent', () => {
  const home = newHome();
  home.run(['days', '--start', '5 feb', '--names', 'Ann,Bo'], '6', 'quit');
  home.run([], 'days', 'computer', '7', 'quit');
  home.run([], 'days', 'two', '8', 'quit');
  const start = { day: 5, month: 2 };
  expect(home.records().slice(1)).toMatchObject([
    { setup: { start, opponent: 'computer', names: ['Ann'] } },
    { setup: { start, opponent: 'human' }, moves: ['day 8'] },
  ]);
});

test('the flags and the menu set up the same game, and the menu then offers it at once', () => {
  const [byFlags, byMenu] = [newHome(), newHome()];
  const flags = [
    '--start',
    '5 feb',
    '--names',
    'Ann',
    '--level',
    'no-chance',
    '--first',
    'computer',
    '--leap',
    '--target',
    '25 dec',
  ];
  byFlags.run(['days', ...flags], 'march', 'quit');
  const changes = [
    'start',
    '5/2',
    '5 feb',
    'opponent',
    'computer',
    'level',
    'no',
    'first',
    'c',
    'name1',
    'Ann',
    'rules',
    'race',
    'rules',
    'custom',
    'leap',
    'yes',
  ];
  byMenu.run([], 'days', 'change', ...changes, 'play', 'march', 'quit');
  byMenu.run([], 'days', 'computer', 'march', 'quit');
  const expected = {
    setup: {
      start: { day: 5, month: 2 },
      leap: true,
      names: ['Ann'],
      level: 'no-chance',
      first: 'computer',
    },
    moves: ['day 15', 'month 3', 'day 16'],
  };
  expect([...byFlags.records(), ...byMenu.records()]).toMatchObject([expected, expected, expected]);
});

test('solve takes the house rules, and with rows lists every position inside them', () => {
  const { run } = newHome();
  const key = JSON.parse(
    run(['solve', 'nim', '--skulls', '3,4,5', '--toss', 'any', '--last', 'wins', '--json']).stdout,
  );
  expect(key).toHaveLength(4 * 5 * 6);
  expect(key.at(-1)).toEqual({
    skulls: [3, 4, 5],
    moverWins: true,
    winningMoves: ['take 2 from 1'],
  });
  expect(run(['solve', 'days', '--target', '25 Dec']).stdout).toContain('13 more than');
});

test('chart prints a config and a Mermaid diagram', () => {
  const { run } = newHome();
  expect(
    Object.keys(JSON.parse(run(['chart', 'days', '--json']).stdout).states.playing.states),
  ).toEqual(expect.arrayContaining(['field', 'day', 'month']));
  expect(run(['chart', 'nim', '--mermaid']).stdout).toContain(
    'options_first --> options_level: onDone',
  );
});

test("solve's help says which game a flag is for, where they differ", () => {
  const help = newHome().run(['solve', '--help']).stdout.replace(/\s+/g, ' ');
  expect(help).toMatch(
    /--opponent <value> \[days\].*default: human\)\. \[nim\].*default: computer/,
  );
  expect(help).toContain('--skulls <value> [nim]');
});

test('a puzzle refuses a mistake, is remembered, and stays out of the scores', () => {
  const { run } = newHome();
  expect(run(['puzzles', 'one-2'], '1', '2', 'quit').stdout).toMatch(
    /win in 1 move.*A mistake!.*toss two skulls.*Solved!/s,
  );
  expect(run(['puzzles'], 'back').stdout).toContain('Win in one (1 of 6)');
  expect(run(['scores']).stdout).toContain('No game has been finished');
  const [first] = JSON.parse(run(['puzzles', '--json']).stdout);
  expect(first).toEqual({
    chapter: 'Win in one',
    title: '2 skulls',
    link: expect.any(String),
    movesToWin: 1,
  });
  expect(run(['resume', first.link], '1', 'no').stdout).toContain('Congratulations');
});

test('help that is switched off is refused by name, in the rematch too', () => {
  const { stdout } = newHome().run(
    ['nim', '--without', 'hints,review'],
    '2',
    'yes',
    'hint',
    'rules',
    'quit',
  );
  expect(stdout).toContain('While you play, type undo, redo, map');
  expect(stdout).toContain('This game is played without hints.');
  expect(stdout).toContain('(yes, no)');
});

test('without a terminal, a bad answer at a menu question is castigated by the chart', () => {
  const { stdout } = newHome().run(['nim'], 'options', '9', 'me', 'h', 's', 'quit');
  expect(stdout).toMatch(/Human or Computer!.*9 skulls on the table/s);
});

test('two players with one name are told apart', () => {
  const { stdout } = newHome().run(['days', '--names', 'Sam,Sam'], '5', 'quit');
  expect(stdout).toMatch(/Sam 1's turn.*Sam 2's turn/s);
});

test.each(['days', 'puzzles piles-2'])(
  'input that ends in mid-game is one line on stderr: %s',
  (command) => {
    expect(newHome().run(command.split(' '), '20')).toMatchObject({
      status: 1,
      stderr: 'last-move: The input ended before the game did.\n',
    });
  },
);

test.each([
  [['reviw'], 'Did you mean review?'],
  [['nim', '--skuls', '9'], 'Did you mean --skulls?'],
  [['days', '--start', '31 nov'], 'November has 30 days'],
  [['days', '--start', '5/2'], 'either 5 February or 2 May'],
  [['days', '--opponent', 'human', '--level', 'simple'], 'need --opponent computer'],
  [['days', '--names', 'a,b,c'], 'one name for each human'],
  [['days', '--start', '26 Nov', '--target', '25 Dec'], 'past the target'],
  [['days', '--target', '29 Feb'], 'February has 28 days'],
  [['nim', '--toss', '2,3'], 'must include 1'],
  [['nim', '--toss', '1-10'], 'from 1 to 9'],
  [['nim', '--skulls', '1,2,3,4,5,6'], 'That is 6 rows'],
  [['nim', '--skulls', '30,21'], '51 in all'],
  [['solve', 'days', '--toss', '1'], 'has no --toss'],
  [['solve', 'days', '--players', '3'], 'Only nim'],
])('%j is refused with its cause', (args, cause) => {
  expect(newHome().run(args)).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});

test('the plain menu is short, ends with Quit, and is answered by name', () => {
  const { run } = newHome();
  expect(run([], 'quit').stdout.split('\n').slice(1, -1)).toEqual([
    '  1. Play Days of the Year',
    '  2. Play Nim',
    '  3. Climb the ladder',
    "  4. Today's puzzle",
    '  5. More (puzzles, saved games, scores, rules)',
    '  6. Quit',
  ]);
  expect(run([], 'more', 'scores').stdout).toContain('No game has been finished');
});

test("the menu shows the streak, which yesterday's puzzle keeps alive", () => {
  const home = newHome();
  const yesterday = new Date();
  yesterday.setDate(yesterday.getDate() - 1);
  const id = `day-${yesterday.toLocaleDateString('sv').replaceAll('-', '')}`;
  const file = join(home.folder, 'backup.json');
  writeFileSync(file, JSON.stringify({ lastMoveBackup: 1, games: [], puzzles: [id] }));
  home.run(['restore', file]);
  expect(home.run([], 'quit').stdout).toContain("Today's puzzle, streak: 1 day");
});
