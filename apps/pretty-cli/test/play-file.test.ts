import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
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
  ['a refusal with no reason', "reason: 'greedy',", '', ': refusal must return'],
  ['a missing rule', 'moverWinsAtEnd', 'moverWins', ': Its rules must have "moverWinsAtEnd"'],
  ['a draw', '() => false', '() => null', ': moverWinsAtEnd must return true or false'],
  ['a pass', "['1', '2']", "['0', '1']", ': The game might never end'],
  ['too many positions', 'default: 4', 'default: 1e9', ': The game is too large'],
  ['a field that is a flag already', '{ pileSize:', '{ seed:', ': Rename the field "seed"'],
])('a file with %s gets one line that names it and the cause', (_, good, bad, cause) => {
  const { status, stderr } = project(GAME.replace(good, bad)).play([], '3', '1', 'quit');
  expect(stderr).toMatch(/^.*\n$/);
  expect(stderr).toContain(`last-move: my game.mjs${cause}`);
  expect(status).toBe(1);
});

test("a fault in the computer's turn is still in sight when the board has closed", async () => {
  const { path, env } = project(GAME.replace("'took ' + move", 'move.a.b'));
  const terminal = openTerminal('last-move', ['play', path, '--first', 'computer'], env, 200);
  expect(await terminal.status).toBe(1);
  expect(terminal.window.buffer.active.type).toBe('normal');
  expect(terminal.window.inSight()).toContain('my game.mjs:17: TypeError');
});
