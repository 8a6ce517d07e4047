import { readdirSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, onTestFinished, test } from 'vitest';
import { root, runCommand, scratchFolder } from '@last-move/testing';
import { openTerminal } from '@last-move/testing/pseudo-terminal';
import { newHome } from './home.ts';

const library = pathToFileURL(join(root, 'packages/engine/dist/public.js'));

// Take one or two, and the last one wins: the mover loses exactly at the multiples of three.
const GAME = `import { defineGame, numberField } from '${library.href}';
export const game = defineGame({
  name: 'nim',
  title: 'Pebbles',
  fields: { pileSize: numberField({ label: 'Pebbles', least: 1, most: 1e9, default: 4 }) },
  rules: ({ pileSize }) => ({
    start: pileSize,
    legalMoves: (left) => ['1', '2'].filter((move) => move <= left),
    play: (left, move) => left - move,
    moverWinsAtEnd: () => false,
  }),
  prompt: 'How many?',
  refusal: (text) => (text === '3' ? { reason: 'greedy', message: 'Too greedy.' } : undefined),
  words: {
    rules: () => ['Take one or two.'],
    position: (left) => left + ' pebbles',
    deed: ({ move }) => 'took ' + move,
    order: (move) => 'Take ' + move,
  },
});
`;

const withMoves = (moves: string) =>
  GAME.replace(/legalMoves: .*/, `legalMoves: (left) => (left > 0 ? ${moves} : []),`).replace(
    'left - move',
    'left - 1',
  );

function project(source = GAME) {
  const cwd = scratchFolder(onTestFinished);
  const path = join(cwd, 'my game.mjs');
  writeFileSync(path, source);
  const { env, folder } = newHome();
  const run = (args: string[], ...lines: string[]) =>
    runCommand('last-move', ['play', ...args], { cwd, env, input: `${lines.join('\n')}\n` });
  const play = (flags: string[], ...lines: string[]) => run(['my game.mjs', ...flags], ...lines);
  return { path, env, folder, run, play };
}

test('it has flags, its own refusal, hints, undo and the computer, and saves nothing', () => {
  const { play, folder } = project();
  const flags = ['--pileSize', '7', '--level', 'no-chance'];
  const { status, stdout } = play(flags, '3', 'hint', 'hint', 'hint', '2', 'undo', '1', 'quit');
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /7 pebbles.*Too greedy.*Take 1\..*You took 2.*computer took 2.*7 pebbles.*You took 1/s,
  );
  expect(stdout).not.toContain('saved');
  expect(readdirSync(folder, { recursive: true }).join()).not.toContain('.json');
});

test('a review must wait for the end', () => {
  expect(project().play([], 'review', 'quit').stdout).toContain('Finish the game before you');
});

test('on a board, it is played to the end and reviewed', async () => {
  const { path, env } = project();
  const terminal = openTerminal('last-move', ['play', path, '--level', 'no-chance'], env);
  await terminal.see('4 pebbles', '2\r');
  await terminal.see('You lose!', 'review\r');
  await terminal.see('could have won');
  expect(terminal.window.inSight()).toContain('You could have won from 4 pebbles.');
});

test('--help lists its fields, and a bad flag is a mistake in usage', () => {
  const { run, play } = project();
  expect(run(['--help']).stdout).toMatch(/is not\ssaved/);
  expect(play(['--help'])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^Usage: last-move play .*--pileSize.*--inspect/s),
  });
  expect(play(['--help']).stdout).not.toContain('map');
  expect(play(['--pileSize', '0'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--pileSize must be a whole number from 1'),
  });
});

test('a missing file is named', () => {
  expect(project().run(['other.js'])).toEqual({
    status: 1,
    stdout: '',
    stderr: 'last-move: other.js: There is no such file.\n',
  });
});

test.each([
  ['no game', 'export const game', 'const game', ': It exports no game.'],
  ['a syntax error', "'How many?',", "'How many?'", ':13: SyntaxError: Unexpected identifier'],
  ['a rule that throws', 'left - move', 'left - taken', ':9: ReferenceError: taken is not defined'],
  ['words that throw', "'took ' + move", 'move.a.b', ':17: TypeError: Cannot read'],
  ['a refusal that throws', "text === '3'", 'text.a.b', ':13: TypeError: Cannot read'],
  [
    'a refusal with no reason',
    "reason: 'greedy',",
    '',
    ':13: TypeError: game.refusal().reason must be a string',
  ],
  [
    'a missing rule',
    'moverWinsAtEnd',
    'moverWins',
    ':6: TypeError: game.rules().moverWinsAtEnd must be a function',
  ],
  [
    'a draw',
    '() => false',
    '() => null',
    ':10: TypeError: game.rules().moverWinsAtEnd() must be true or false',
  ],
  ['a pass', "['1', '2']", "['0', '1']", ': The game might never end'],
  [
    'a position that is a number',
    "left + ' pebbles'",
    'left',
    ':16: TypeError: game.words.position() must be a string, but is 4.',
  ],
  [
    'rules in one string',
    "['Take one or two.']",
    "'Take.'",
    ':15: TypeError: game.words.rules() must be an array',
  ],
  [
    'dice in play',
    'left - move',
    'left - move - Math.random()',
    ':9: TypeError: play gave two different results',
  ],
  [
    'dice in its moves',
    'move <= left',
    'move <= left * Math.random()',
    ':8: TypeError: legalMoves gave two',
  ],
  [
    'dice in its start',
    'start: pileSize',
    'start: pileSize + Math.random()',
    ':6: TypeError: start gave two',
  ],
  ['a field that is a flag already', '{ pileSize:', '{ seed:', ': Rename the field "seed"'],
])('a file with %s gets one line that names it and the cause', (_, good, bad, cause) => {
  const { status, stderr } = project(GAME.replace(good, bad)).play([], '3', '1', 'quit');
  expect(stderr).toMatch(/^.*\n$/);
  expect(stderr).toContain(`last-move: my game.mjs${cause}`);
  expect(status).toBe(1);
});

test('with piped input, words that throw late stop the game there', () => {
  const { play } = project(
    GAME.replace("({ move }) => 'took '", "({ move, to }) => (to < 2 ? nope : 'took ')"),
  );
  const { status, stdout, stderr } = play(['--opponent', 'human'], '1', '2', '1', 'no');
  expect(stdout).toMatch(/Player 1 took 1.*3 pebbles/s);
  expect(stdout).not.toMatch(/1 pebbles|won/);
  expect(stderr).toBe('last-move: my game.mjs:17: ReferenceError: nope is not defined\n');
  expect(status).toBe(1);
});

test('a legal move comes before a command, in any case', () => {
  const { play } = project(withMoves("['Exit', 'Map', 'Quit', 'H']"));
  const flags = ['--opponent', 'human', '--pileSize', '9'];
  const { status, stdout } = play(flags, 'Exit', 'map', 'QUIT', 'h', 'q');
  expect(stdout.match(/(?<=took )\w+/g)).toEqual(['Exit', 'Map', 'Quit', 'H']);
  expect(status).toBe(0);
});

test('a field named no-pass has its own default, and its own flag', () => {
  const field = (value: number) =>
    `numberField({ label: 'N', least: 1, most: 9, default: ${value} })`;
  const { play } = project(
    GAME.replace(
      '{ pileSize:',
      `{ pass: ${field(1)}, 'no-pass': ${field(2)}, noPass: ${field(3)}, pileSize:`,
    ).replace(
      "() => ['Take one or two.']",
      "(it) => [`Got ${[it.pass, it['no-pass'], it.noPass]}.`]",
    ),
  );
  expect(play([], 'rules', 'quit').stdout).toContain('Got 1,2,3.');
  expect(play(['--no-pass', '7'], 'rules', 'quit').stdout).toContain('Got 1,7,3.');
});

test('the board takes 150,000 moves from one position', async () => {
  const { path, env } = project(
    withMoves("Array.from({ length: 150_000 }, (_, n) => 'pick ' + n)"),
  );
  const terminal = openTerminal('last-move', ['play', path, '--pileSize', '1'], env);
  await terminal.see('1 of 150000', 'pick 77\r');
  await terminal.see('You win!');
  expect(terminal.window.inSight()).toContain('You took pick 77.');
});

describe('a game that is too large to solve', () => {
  // Long keys reach one of the solver's limits quickly.
  const large = GAME.replace('start:', 'key: (left) => `${left}`.padEnd(1000), start:').replace(
    'default: 4',
    'default: 1e9',
  );

  test.each(['--opponent=human', '--level=simple'])(
    'is played with %s, and says why it has no help',
    (flag) => {
      const { status, stdout } = project(large).play([flag], 'hint', 'review', '2', 'quit');
      expect(stdout).toMatch(
        /^Hints and review are switched off in this game. It is too large to solve.\n.*without hints.*without review.*took 2.*\(undo, rules, quit\)/s,
      );
      expect(status).toBe(0);
    },
  );

  test('is won on the board', async () => {
    const { path, env } = project(large.replace('left - move', "(move === '2' ? left - 1 : 0)"));
    const terminal = openTerminal('last-move', ['play', path], env);
    await terminal.see('It is too large to solve.', '1\r');
    await terminal.see('Play again?', 'no\r');
    expect(await terminal.status).toBe(0);
  });

  test('is refused to a computer that needs the solver, with advice', () => {
    expect(project(large).play(['--level', 'cunning'])).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^last-move: my game.mjs: The game is too large.*"key"/),
    });
  });

  test('is not given to the solver if nothing needs it', () => {
    const { stdout } = project(large).play(['--without', 'hints,review'], 'quit');
    expect(stdout).toMatch(/^Hints and review are switched off in this game.\n/);
  });
});

test('a Node that cannot run TypeScript says what to do', () => {
  const { path, env } = project();
  const file = path.replace('.mjs', '.mts');
  renameSync(path, file);
  const NODE_OPTIONS = process.features.typescript ? '--no-experimental-strip-types' : '';
  expect(runCommand('last-move', ['play', file], { env: { ...env, NODE_OPTIONS } })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Use Node 22.18 or later, or compile the file with tsc'),
  });
});

test("a fault in the computer's turn is still in sight when the board has closed", async () => {
  const { path, env } = project(GAME.replace("'took ' + move", 'move.a.b'));
  const terminal = openTerminal('last-move', ['play', path, '--first', 'computer'], env, 200);
  expect(await terminal.status).toBe(1);
  expect(terminal.window.buffer.active.type).toBe('normal');
  expect(terminal.window.inSight()).toContain('my game.mjs:17: TypeError');
});
