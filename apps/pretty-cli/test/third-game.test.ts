import { join } from 'node:path';
import { build } from 'rolldown';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { commandBundle } from '../../../scripts/command-bundle.js';
import { root, runCommand, scratchFolder } from '@last-move/testing';
import { openTerminal } from '@last-move/testing/pseudo-terminal';
import { newHome } from './home.ts';

// `last-move` is built with one more line in the engine's list, and has no drawing for that game.
// Wythoff's safe positions are (1, 2), (3, 5), (4, 7), (6, 10) and so on, either way round.

const dir = scratchFolder(afterAll);
const command = { script: join(dir, 'last-move.cjs') };

beforeAll(async () => {
  const { output, ...bundle } = commandBundle(
    'last-move',
    join(root, 'apps/pretty-cli/src/bin.ts'),
  );
  const addLine = {
    name: 'add-wythoff',
    transform: {
      filter: { id: '**/engine/src/games/index.ts' },
      handler: (code) => `${code}export { wythoff as aThirdGame } from '../../test/wythoff.ts';`,
    },
  };
  await build({ ...bundle, plugins: [addLine], output: Object.assign({}, output, { dir }) });
});

function newPlayer() {
  const { env } = newHome();
  return (args: string, ...lines: string[]) =>
    runCommand(command, args.split(' '), { env, input: lines.map((line) => `${line}\n`).join('') });
}

test('it has flags, hints and a computer that wins when it can', () => {
  const run = newPlayer();
  const args = 'wythoff-game --left 2 --right 4 --level no-chance --first human';
  const { status, stdout } = run(args, 'hint', 'hint', 'hint', '3 0', '2 0', 'no');
  expect(status).toBe(0);
  expect(stdout).toMatch(/2 and 4 stones.*Take 0 and 3.*took 0 and 4.*computer won/s);
  expect(stdout).toContain('Choose "1,0", "2,0", "0,1"');
  expect(run('wythoff-game --ending draws')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/wins or loses/),
  });
});

test('it is saved, sent as a link, reviewed and scored', () => {
  const [sender, friend] = [newPlayer(), newPlayer()];
  sender('wythoff-game --opponent human', '4,4', 'quit');
  const link = sender('export --link').stdout.trim();
  expect(friend(`resume ${link}`, '3 and 0', '0 and 5', 'no').stdout).toMatch(
    /3 and 5 stones.*Player 1 won/s,
  );
  expect(friend('review').stdout).toMatch(/Player 2 never had a winning move/);
  expect(friend('scores').stdout).toMatch(/Wythoff's Game.*Player 1 - 1, Player 2 - 0/s);
});

test('solve, which needs a map, does not offer it', () => {
  expect(newPlayer()('solve wythoff-game')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/days, nim\./),
  });
});

test('it is in the menu, and its moves are chosen on a default board', async () => {
  const [DOWN, ENTER, ESCAPE] = ['\u001b[B', '\r', '\u001b'];
  const terminal = openTerminal(command, [], newHome().env);
  await terminal.see("Play Wythoff's Game", DOWN + DOWN + ENTER);
  await terminal.see('Change the set-up', ENTER);
  await terminal.see(/7 and 9 stones.*Take 1 and 0/s, ENTER);
  await terminal.see('took 1 and 0', ESCAPE);
  await terminal.see('● Continue', ESCAPE);
  expect(await terminal.status).toBe(0);
});

test("it comes after the briefs' games, though its export is first in the alphabet", () => {
  expect(newPlayer()('--help').stdout).toMatch(/days .*nim .*wythoff-game /s);
});
