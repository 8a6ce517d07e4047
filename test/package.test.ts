import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readdirSync, realpathSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import manifest from '../package.json' with { type: 'json' };
import { root, scratchFolder } from './commands.ts';

const folder = scratchFolder(afterAll);

// The settings of the npm or pnpm that runs these tests must not steer this install.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_/i.test(name)),
);

function shell(command: string, input = '', cwd = folder) {
  return execSync(command, { cwd, env, input, encoding: 'utf8', stdio: 'pipe' });
}

const installed = (command: string) => join('node_modules', '.bin', command);

beforeAll(() => {
  shell(`npm pack --pack-destination "${folder}"`, '', root);
  writeFileSync(join(folder, 'package.json'), '{}');
  shell(`npm install --offline --no-audit ./last-move-${manifest.version}.tgz`);
});

test('the packed package needs no other', () => {
  const packages = readdirSync(join(folder, 'node_modules')).filter((name) => name[0] !== '.');
  expect(packages).toEqual(['last-move']);
});

test.each(Object.keys(manifest.bin))('installed, %s knows its version', (command) => {
  expect(shell(`${installed(command)} --version`)).toBe(`${manifest.version}\n`);
});

test('installed, both games play', () => {
  expect(shell(`${installed('days-of-the-year')} 30 12`, 'day\n31\n')).toContain('is the winner');
  expect(shell(installed('nim-game'), '2\nno\n')).toContain('Human - 1, Computer - 0');
});

test('installed, last-move serves the web app', async () => {
  const script = join(folder, 'node_modules', 'last-move', manifest.bin['last-move']);
  const server = spawn(process.execPath, [script, 'web', '--port', '0', '--no-open']);
  onTestFinished(() => void server.kill());
  const page = await fetch(String(await once(server.stdout, 'data')));
  expect(await page.text()).toContain('<title>Last Move</title>');
});

test('the package passes publint, and its types resolve', () => {
  const tarball = `"${join(folder, `last-move-${manifest.version}.tgz`)}"`;
  expect(shell(`${installed('publint')} run ${tarball} --strict`, '', root)).toContain('All good');
  expect(shell(`${installed('attw')} ${tarball} --profile esm-only`, '', root)).toContain(
    'node16 (from ESM)',
  );
});

test("installed beside the user's own xstate, the library plays, with types and with its promised names", () => {
  cpSync(
    realpathSync(join(root, 'node_modules', 'xstate')),
    join(folder, 'node_modules', 'xstate'),
    { recursive: true },
  );
  writeFileSync(
    join(folder, 'user.mts'),
    `import * as library from 'last-move';
    import { StateMachine, createActor } from 'xstate';
    const actor = createActor(library.days.chart);
    actor.on('moved', ({ turn }) => console.log(turn.to.day.toFixed()));
    actor.start().send({ type: 'MOVE', move: 'day 20' });
    // @ts-expect-error
    actor.send({ type: 'DANCE' });
    console.log(library.nim.chart instanceof StateMachine, Object.keys(library).join());`,
  );
  shell(`"${join(root, installed('tsc'))}" --strict --module nodenext --target es2023 user.mts`);
  expect(shell('node user.mjs')).toBe(
    '20\ntrue RecordError,computerMove,createCommentator,days,defineGame,makeLink,makeRecordFile,moverWins,newRecord,nim,numberField,openRecord,questionOf,replay,winningMoves\n',
  );
});

test('npm start runs a command with nothing else on stdout', () => {
  expect(shell('npm start -s -- nim-game --version', '', root)).toBe(`${manifest.version}\n`);
});
