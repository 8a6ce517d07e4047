import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  realpathSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { isMissing, pathOfLightestChromium } from '../packages/testing/programs.js';
import { chromium, expect as expectOnPage } from '@playwright/test';
import { createServer } from 'vite';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import manifest from '../package.json' with { type: 'json' };
import { root, scratchFolder } from '../packages/testing/commands.ts';
import { instructionsIn, read } from './markdown.ts';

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
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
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

test("the package has ELK's licence", () => {
  const licence = join(folder, 'node_modules/last-move/apps/web/dist/ELK-LICENSE.md');
  expect(readFileSync(licence, 'utf8')).toContain('Eclipse Public License');
});

test('the package passes publint, and its types resolve', () => {
  const tarball = `"${join(folder, `last-move-${manifest.version}.tgz`)}"`;
  expect(shell(`${installed('publint')} run ${tarball} --strict`, '', root)).toContain('All good');
  expect(shell(`${installed('attw')} ${tarball} --profile esm-only`, '', root)).toContain(
    'node16 (from ESM)',
  );
});

describe("beside the user's own XState and React", () => {
  const compile = (file: string) =>
    shell(
      `"${join(root, installed('tsc'))}" --strict --declaration --module nodenext --target es2023 --jsx react-jsx ${file}`,
    );

  beforeAll(() => {
    for (const name of [
      'xstate',
      '@statelyai/inspect',
      '@xstate/react',
      'react',
      'react-dom',
      '@types/react',
      'happy-dom',
    ]) {
      const link = join(folder, 'node_modules', name);
      mkdirSync(dirname(link), { recursive: true });
      symlinkSync(realpathSync(join(root, 'node_modules', name)), link, 'junction');
    }
  });

  test('the library plays, with types that can be exported, and with its promised names', () => {
    const wythoff = readFileSync(join(root, 'packages/engine/test/wythoff.ts'), 'utf8');
    writeFileSync(join(folder, 'wythoff.ts'), wythoff.replace(/from '.*'/, "from 'last-move'"));
    writeFileSync(
      join(folder, 'user.ts'),
      `import * as library from 'last-move';
      import { withMicrosteps } from 'last-move/inspect';
      import { serveInspector } from 'last-move/inspect/server';
      import { createInspector } from '@statelyai/inspect';
      import { StateMachine, createActor } from 'xstate';
      import { wythoff } from './wythoff.js';
      const { inspect } = createInspector({ send() {} });
      export const actor = createActor(library.days.chart, { inspect: withMicrosteps(inspect) });
      export const served = await serveInspector();
      createActor(library.nim.chart, { inspect: served.inspect });
      export const others = [createActor(library.nim.chart), createActor(wythoff.chart)] as const;
      export const matches = [library.replay(library.days, library.newRecord(library.days)), library.replay(library.nim, library.newRecord(library.nim))] as const;
      export const question = library.questionOf(library.days, actor.getSnapshot());
      export const field = library.numberField({ label: 'Size', least: 1, most: 9, default: 3 });
      export const games: library.Game[] = [library.days, library.nim, wythoff];
      actor.on('moved', ({ turn }) => console.log(turn.to.day.toFixed()));
      actor.start().send({ type: 'MOVE', move: 'day 20' });
      // @ts-expect-error
      actor.send({ type: 'DANCE' });
      // @ts-expect-error
      others[1].on('moved', ({ turn }) => turn.to.day);
      console.log(library.nim.chart instanceof StateMachine, Object.keys(library).join());`,
    );
    compile('user.ts');
    expect(shell('node user.js')).toBe(
      '20\ntrue RecordError,choiceField,computerMove,createCommentator,days,defineGame,makeLink,makeRecordFile,moverWins,newRecord,nim,numberField,openRecord,questionOf,replay,winningMoves\n',
    );
  });

  describe('the tutorial', () => {
    const instructions = instructionsIn('docs/tutorial.md');
    const saveAll = () => {
      for (const { isRun, file, block } of instructions)
        if (!isRun) writeFileSync(join(folder, file), block);
    };

    test('installs this version, and prints what it says at every step', () => {
      expect(read('docs/tutorial.md')).toContain(`path/to/last-move-${manifest.version}.tgz`);
      const typed = /^\d+\n/gm;
      for (const { isRun, file, block } of instructions) {
        if (!isRun) writeFileSync(join(folder, file), block);
        else
          expect(shell(`node ${file}`, block.match(typed)?.join(''))).toBe(
            block.replace(typed, ''),
          );
      }
      expect(instructions.filter(({ isRun }) => isRun)).toHaveLength(5);
    });

    test("ends with the reader's own chart in the inspector", async () => {
      saveAll();
      const game = spawn(process.execPath, ['play.js'], { cwd: folder });
      onTestFinished(() => void game.kill());
      const [address] = /http\S+/.exec(String(await once(game.stdout, 'data')));
      expect(await (await fetch(address)).text()).toContain('<title>Inspector');
      const page = await fetch(`${address}events`);
      game.stdin.end('lots\n');
      expect(await page.text()).toMatch(/"name":"lastCoin".*lots.*"value":"validating"/s);
    });

    test('has a test that fails when the rules are broken as it suggests', () => {
      saveAll();
      const rules = join(folder, 'rules.js');
      writeFileSync(rules, readFileSync(rules, 'utf8').replace("'3'", "'3', '4'"));
      expect(() => shell('node bad-answers.test.js')).toThrow(/AssertionError.*text: '4'/s);
    });

    // The library's own receiver stands in for the page at stately.ai, which is never opened.
    test.skipIf(isMissing('Chromium'))(
      'plays in a browser, and shows validating to an inspector',
      async () => {
        saveAll();
        const index = join(folder, 'index.html');
        const local = readFileSync(index, 'utf8').replace(
          '{ autoStart',
          "{ url: '/stand-in.html', autoStart",
        );
        expect(local).toContain('stand-in');
        writeFileSync(index, local);
        cpSync(join(root, 'apps/web/e2e/stand-in-inspector.ts'), join(folder, 'stand-in.ts'));
        writeFileSync(
          join(folder, 'stand-in.html'),
          '<script type="module" src="stand-in.ts"></script>',
        );
        const server = await createServer({ root: folder, logLevel: 'error' });
        onTestFinished(() => server.close());
        await server.listen();
        const browser = await chromium.launch({ executablePath: pathOfLightestChromium() });
        onTestFinished(() => browser.close());

        const page = await browser.newPage();
        await page.goto(server.resolvedUrls.local[0]);
        const opened = page.waitForEvent('popup');
        await page.getByText('Open the inspector').click();
        for (const answer of ['lots', '2']) {
          await page.getByLabel('Your answer').fill(answer);
          await page.keyboard.press('Enter');
        }
        await page.getByText('The computer takes 1.').waitFor();
        await expectOnPage((await opened).locator('body')).toContainText(
          /^chart lastCoin: .*event lots; state "validating"; state "awaitingMove"; event 2; state "validating"; state "moved"; state "computerThinking";/,
        );
      },
    );
  });

  test('a game from a file is played', () => {
    const example = join('node_modules', 'last-move', 'examples', 'squares.js');
    expect(shell(`${installed('last-move')} play ${example} --total 4`, '4\nno\n')).toContain(
      'You won!',
    );
  });

  test('the React example plays a game and a rematch', () => {
    cpSync(
      join(folder, 'node_modules', 'last-move', 'examples', 'NimGame.tsx'),
      join(folder, 'NimGame.tsx'),
    );
    compile('NimGame.tsx');
    writeFileSync(
      join(folder, 'page.js'),
      `import { Window } from 'happy-dom';
      const { document } = (globalThis.window = new Window());
      Object.assign(globalThis, { document, IS_REACT_ACT_ENVIRONMENT: true });
      globalThis.navigator ??= window.navigator;
      const { act, createElement } = await import('react');
      const { createRoot } = await import('react-dom/client');
      const { NimGame } = await import('./NimGame.js');
      await act(() => createRoot(document.body).render(createElement(NimGame)));
      const text = () => document.body.textContent;
      const press = (label) => act(() => [...document.querySelectorAll('button')].find((each) => each.textContent === label).click());
      // Whoever leaves 9, then 5, then 1 wins.
      for (const left of [9, 5, 1]) {
        await press('take ' + (/\\d+/.exec(text()) - left));
        while (text().includes('thinking')) await act(() => new Promise((done) => setTimeout(done, 50)));
      }
      console.log(text());
      await press('Yes');
      console.log(text());`,
    );
    const [won, rematch] = shell('node page.js').split('\n');
    expect(won).toMatch(
      /^Skulls: 1\D.*(You: take \dThe chieftain: take \d){2}You: take \dYou win!/,
    );
    expect(rematch).toMatch(/^Skulls: 10(?!.*chieftain:).*You have won 1 and lost 0/);
  });
});

test('npm start runs a command with nothing else on stdout', () => {
  expect(shell('npm start -s -- nim-game --version', '', root)).toBe(`${manifest.version}\n`);
});
