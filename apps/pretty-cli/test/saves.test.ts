import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { runCommand, scriptOf, startCommand } from '@last-move/testing';
import { newHome } from './home.ts';

const RECORD = { version: 1, game: 'days', setup: {}, seed: 1, moves: ['day 31', 'month 12'] };

async function startAndWait(args: string[], env: NodeJS.ProcessEnv, prompt: string, input = '') {
  const game = startCommand('last-move', args, env);
  game.child.stdin.write(input);
  await vi.waitUntil(() => game.printed.stdout.includes(prompt), { timeout: 30_000 });
  return game;
}

test('a killed game resumes', async () => {
  const home = newHome();
  const game = await startAndWait(['days'], home.env, 'From 20 March', '20\nmarch\n');
  game.child.kill('SIGKILL');
  await game.status;
  expect(home.run(['resume'], 'dec', '31').stdout).toContain('Player 2 won!');
  expect(home.records()).toMatchObject([{ moves: ['day 20', 'month 3', 'month 12', 'day 31'] }]);
});

test('a result stands, and an undo before it is marked as help', () => {
  const home = newHome();
  const { stdout } = home.run(['days', '--start', '29 Dec'], '30', 'undo', '31', 'undo', 'no');
  expect(stdout).toContain('The game is over, and its result stands.');
  expect(home.run(['scores']).stdout).toContain('Player 1 - 1, Player 2 - 0\n1 game, 1 with help');
});

test("Nim's score runs on through a rematch and into the next sitting", () => {
  const home = newHome();
  expect(home.run(['nim'], '2', 'yes', '1').stdout).toContain('Human - 1, Computer - 1');
  expect(home.run(['nim'], '2').stdout).toContain('Human - 2, Computer - 1');
  expect(home.run(['nim', '--name', 'Bo'], '2').stdout).toContain('Human - 1, Computer - 0');
});

test('two terminals that resume one game both keep their moves', async () => {
  const home = newHome();
  home.run(['days'], '20', 'quit');
  const games = await Promise.all([1, 2].map(() => startAndWait(['resume'], home.env, 'From 20')));
  games[0].child.stdin.end('21\nquit\n');
  games[1].child.stdin.end('feb\nquit\n');
  await Promise.all(games.map(({ status }) => status));
  expect(new Set(home.records().map(({ moves }) => moves.join()))).toEqual(
    new Set(['day 20,day 21', 'day 20,month 2']),
  );
});

test('damaged and newer files are named and left alone, and the rest count', () => {
  const home = newHome();
  const files = { 'a.json': '{"vers', 'b.json': '{"version":9}', 'c.json': JSON.stringify(RECORD) };
  mkdirSync(home.games);
  for (const [name, text] of Object.entries(files)) writeFileSync(join(home.games, name), text);

  const { status, stdout, stderr } = home.run(['scores']);
  expect(status).toBe(0);
  expect(stdout).toContain('Player 1 - 0, Player 2 - 1');
  expect(stderr).toMatch(/a\.json.*damaged.*\n.*b\.json.*newer/);
  expect(home.run(['nim'], '2').status).toBe(0);
  for (const [name, text] of Object.entries(files)) {
    expect(readFileSync(join(home.games, name), 'utf8')).toBe(text);
  }
});

test('a folder that cannot be written gets one warning, and play goes on', () => {
  const file = join(newHome().folder, 'a-file');
  writeFileSync(file, '');
  const { status, stdout, stderr } = runCommand('last-move', ['nim'], {
    env: { LAST_MOVE_HOME: file },
    input: '2\nyes\n2\nyes\nquit\n',
  });
  expect(status).toBe(0);
  expect(stdout).toContain('Human - 2, Computer - 0');
  expect(stdout).not.toContain('is saved');
  expect(stderr).toMatch(/^last-move: Games cannot be kept in .*\n$/);
});

test('a lock that a killed process left behind forks nothing', () => {
  const home = newHome();
  home.run(['days'], '20', 'quit');
  mkdirSync(join(home.games, 'saving.lock'));
  home.run(['resume'], '21', '22', 'quit');
  expect(home.records()).toMatchObject([{ moves: ['day 20', 'day 21', 'day 22'] }]);
  expect(readdirSync(home.games)).toHaveLength(1);
});

test('one seed fixes the rematch too, and each run of it counts', () => {
  const home = newHome();
  for (let run = 1; run <= 2; run++)
    home.run(['days', '--seed', '4', '--level', 'simple'], 'dec', 'yes', '2', 'quit');
  const [first, rematch, second, secondRematch] = home.records();
  expect(rematch.seed).not.toBe(first.seed);
  expect([second.moves, secondRematch.moves, secondRematch.seed]).toEqual([
    first.moves,
    rematch.moves,
    rematch.seed,
  ]);
  expect(home.run(['scores']).stdout).toContain('2 games');
});

test('a game goes back and forth by link, and both players keep one game and one result', () => {
  const [ann, bo] = [newHome(), newHome()];
  const linkOf = (home: typeof ann) => home.run(['export', '--link']).stdout;
  ann.run(['days'], '20', 'quit');
  bo.run(['resume', ...`Your move: (${linkOf(ann).trim()}).`.split(' ')], 'dec', 'quit');
  ann.run(['resume', linkOf(bo)], '31', 'quit');
  bo.run(['resume', linkOf(ann)], 'quit');
  for (const home of [ann, bo])
    expect(home.records()).toMatchObject([{ moves: ['day 20', 'month 12', 'day 31'] }]);
});

test('a backup restores elsewhere without doubles, and a deleted game can be put back', () => {
  const [home, elsewhere] = [newHome(), newHome()];
  const file = join(home.folder, 'backup.json');
  home.run(['nim'], ...Array(11).fill(['2', 'yes']).flat(), 'quit');
  expect(home.run(['backup', file]).stdout).toBe(
    `Wrote 11 games and 0 solved puzzles to ${file}.\n`,
  );
  expect(elsewhere.run(['restore', file]).stdout).toBe('Restored 11 games.\n');
  expect(elsewhere.run(['restore', file]).stdout).toBe('Restored 0 games; 11 were here already.\n');
  expect(elsewhere.run(['backup']).stdout).toBe(readFileSync(file, 'utf8'));

  expect(home.run(['games'], 'older', '1', 'delete', 'undo').stdout).toMatch(
    /Page 2 of 2.*From 5 skulls/s,
  );
  expect(home.records()).toHaveLength(11);
  home.run(['games'], '1', 'delete', 'done');
  expect(home.run(['scores']).stdout).toContain('10 games');
});

test('two restores at the same moment double nothing', async () => {
  const home = newHome();
  const file = join(home.folder, 'backup.json');
  const games = Array.from({ length: 60 }, (_, seed) => ({
    savedAt: 1,
    link: `1.nim.${seed}.0.t2t2.e30`,
  }));
  writeFileSync(file, JSON.stringify({ lastMoveBackup: 1, games }));
  const restores = [1, 2].map(() => startCommand('last-move', ['restore', file], home.env).status);
  expect(await Promise.all(restores)).toEqual([0, 0]);
  expect(home.records()).toHaveLength(60);
});

test('saves that cannot be read make no backup', () => {
  const home = newHome();
  const file = join(home.folder, 'backup.json');
  writeFileSync(home.games, '');
  expect(home.run(['backup', file])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('No backup was made'),
  });
  expect(existsSync(file)).toBe(false);
});

test.skipIf(process.platform === 'win32')(
  'a backup that does not fit leaves no file to block the next try',
  () => {
    const home = newHome();
    const file = join(home.folder, 'backup.json');
    const command = [process.execPath, scriptOf('last-move'), 'backup', file];
    const { status, stderr } = spawnSync('sh', ['-c', 'ulimit -f 0; exec "$@"', 'sh', ...command], {
      env: home.env,
      encoding: 'utf8',
    });
    expect([status, stderr]).toEqual([1, expect.stringContaining('File too large')]);
    expect(home.run(['backup', file]).status).toBe(0);
  },
);

test('a link with different moves says so, and can be kept', () => {
  const home = newHome();
  home.run(['resume', '2.days.1.0.d13.k3.e30'], 'dec', 'quit');
  const other = '2.days.1.0.d13d31m12.k3.e30';
  expect(home.run(['resume', other], 'quit').stdout).toContain('different moves');
  expect(home.records()).toHaveLength(1);
  home.run(['resume', other], 'keep', 'quit');
  expect(home.run(['scores']).stdout).toContain('Player 1 - 1, Player 2 - 0');
});

const text = JSON.stringify(RECORD, null, 2).replaceAll('\n', '\r\n');

test.each([
  ['CRLF', text],
  ['a BOM', `\ufeff${text}`],
  ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
])('a record saved with %s opens', (_, content) => {
  const home = newHome();
  const file = join(home.folder, 'game.json');
  writeFileSync(file, content);
  expect(home.run(['review', file]).stdout).toContain('Player 2 moved to 31 December');
});

test('a file that is missing or too large is refused with the cause', () => {
  const home = newHome();
  const file = join(home.folder, 'game.json');
  expect(home.run(['review', file]).stderr).toMatch(/game\.json\. No such file/);
  writeFileSync(file, text.padEnd(65_537));
  expect(home.run(['review', file])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('64 kB'),
  });
});

test('an exported link and file give the same review elsewhere, and overwrite nothing', () => {
  const [home, elsewhere] = [newHome(), newHome()];
  const file = join(home.folder, 'out.json');
  home.run(['days', '--names', 'Ann,Bo'], '31', 'dec');
  const link = home.run(['export', '--link']).stdout.trim();
  home.run(['export', '--output', file]);

  const review = home.run(['review']);
  expect(review.stdout).toContain('Bo won');
  expect(elsewhere.run(['review', link])).toEqual(review);
  expect(elsewhere.run(['review', file])).toEqual(review);
  expect(home.run(['export', '--output', file]).stderr).toContain('already exists');
});

test('escape codes in a name never reach the terminal', () => {
  const home = newHome();
  const name = '\u001b[2J\u001b]0;x\u0007\u009b1mAnn';
  mkdirSync(home.games);
  writeFileSync(
    join(home.games, 'a.json'),
    JSON.stringify({ ...RECORD, setup: { names: ['', name] } }),
  );
  for (const args of [
    ['review'],
    ['scores'],
    ['export'],
    ['days', '--names', name],
    ['nim', '--name', name],
  ]) {
    const { stdout } = home.run(args, 'quit');
    expect(stdout).toContain('Ann');
    expect(stdout.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
  }
});
