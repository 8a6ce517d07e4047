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

test('the maps mark the lost positions by letter', () => {
  const { run } = newHome();
  expect(run(['solve', 'days']).stdout).toContain(`Feb ${'. '.repeat(20)}L${' .'.repeat(7)}\n`);
  expect(run(['solve', 'nim']).stdout).toMatch(/ 5 L +6 -1 +7 -2 +8 -3\n/);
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

test('the flags and the menu set up the same game', () => {
  const home = newHome();
  const flags = [
    '--start',
    '5 feb',
    '--names',
    'Ann',
    '--level',
    'no-chance',
    '--first',
    'computer',
  ];
  home.run(['days', ...flags, '--seed', '7'], 'quit');
  home.run([], 'days', 'change', '5/2', '5 feb', 'computer', 'no', 'c', 'Ann', 'quit');
  const expected = {
    setup: { start: { day: 5, month: 2 }, names: ['Ann'], level: 'no-chance', first: 'computer' },
    moves: ['day 21'],
  };
  expect(home.records()).toMatchObject([expected, expected]);
});

test('without a terminal, a bad answer at a menu question is castigated by the chart', () => {
  const { stdout } = newHome().run(['nim'], 'options', '9', 'me', 'h', 's', 'quit');
  expect(stdout).toMatch(/Human or Computer!.*9 skulls on the table/s);
});

test('two players with one name are told apart', () => {
  const { stdout } = newHome().run(['days', '--names', 'Sam,Sam'], '5', 'quit');
  expect(stdout).toMatch(/Sam 1's turn.*Sam 2's turn/s);
});

test('input that ends in mid-game is one line on stderr', () => {
  expect(newHome().run(['days'], '20')).toMatchObject({
    status: 1,
    stderr: 'last-move: The input ended before the game did.\n',
  });
});

test.each([
  [['reviw'], 'Did you mean review?'],
  [['nim', '--skuls', '9'], 'Did you mean --skulls?'],
  [['days', '--start', '31 nov'], 'November has 30 days'],
  [['days', '--start', '5/2'], 'either 5 February or 2 May'],
  [['days', '--opponent', 'human', '--level', 'simple'], 'need --opponent computer'],
  [['days', '--names', 'a,b,c'], 'one name for each human'],
  [['solve', 'days', '--players', '3'], 'Only nim'],
])('%j is refused with its cause', (args, cause) => {
  expect(newHome().run(args)).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});
