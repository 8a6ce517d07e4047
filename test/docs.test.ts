import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as library from 'last-move';
import * as inspect from 'last-move/inspect';
import { expect, onTestFinished, test } from 'vitest';
import manifest from '../package.json' with { type: 'json' };
import { root, runCommand, scratchFolder, type CommandName } from '../packages/testing/commands.ts';
import { read } from './markdown.ts';

const PAGES = [
  'README.md',
  'CHANGELOG.md',
  ...readdirSync(join(root, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

const blocksIn = (page: string, language: string) =>
  [...read(page).matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, 'gms'))].map(
    ([, code]) => code,
  );

test.each(blocksIn('docs/library.md', 'js'))(
  'example %# of the library prints what it says',
  (input) => {
    const promised = [...input.matchAll(/\/\/ → (.*\n)/g)].map(([, line]) => line).join('');
    const env = { ...process.env, NO_COLOR: '1', FORCE_COLOR: undefined };
    const printed = execFileSync(process.execPath, ['--input-type=module'], {
      cwd: root,
      env,
      input,
      encoding: 'utf8',
    });
    expect(printed).not.toBe('');
    expect(printed).toBe(promised);
  },
);

test("the inspector's example runs, and stops when its input ends", () => {
  const [program] = blocksIn('docs/inspector.md', 'js');
  const options = { cwd: root, input: 'push\n', encoding: 'utf8' } as const;
  const printed = execFileSync(
    process.execPath,
    ['--input-type=module', '--eval', program],
    options,
  );
  expect(printed).toMatch(/^Open http:\/\/127\.0\.0\.1:\d+/);
});

test('every public name has an example', () => {
  const examples = blocksIn('docs/library.md', 'js').join('');
  expect(
    Object.keys({ ...library, ...inspect }).filter((name) => !examples.includes(name)),
  ).toEqual([]);
});

test("the README's commands exist", () => {
  const lines = blocksIn('README.md', 'sh').join('');
  const scripts = [...lines.matchAll(/^npm (?:run )?(start|test\S*)/gm)].map(([, name]) => name);
  expect(scripts).toContain('test:bad-answers');
  expect(scripts.filter((name) => !(name in manifest.scripts))).toEqual([]);
});

test("the README's bad answer gets the replies that it shows", () => {
  const env = { ...process.env, LAST_MOVE_HOME: scratchFolder(onTestFinished) };
  const rows = [
    ...read('README.md').matchAll(/^\| `npm start -- (.+?)` +\| (.+?) +\| `(.+?)` +\|$/gm),
  ];
  const inTerminals = rows.filter(([, command]) => command !== 'web');
  expect(inTerminals).toHaveLength(2);
  for (const [, word, typed, reply] of inTerminals) {
    const [command, ...args] = word in manifest.bin ? [word] : ['last-move', word];
    const input = [...typed.matchAll(/`(.+?)`/g)].map(([, answer]) => `${answer}\n`).join('');
    expect(runCommand(command as CommandName, args, { env, input }).stdout).toContain(reply);
  }
});

test("the guide's built-in game is the one that is tested", () => {
  const withoutImport = (code: string) => code.slice(code.indexOf('\n'));
  expect(withoutImport(blocksIn('docs/adding-a-game.md', 'ts')[2])).toBe(
    withoutImport(read('packages/engine/test/wythoff.ts')),
  );
});

test.each(PAGES)('the links in %s lead somewhere', (page) => {
  const anchorsIn = (path: string) =>
    [...read(path).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const broken = [...read(page).matchAll(/\]\((?!http)([^)#]*)#?([^)]*)\)/g)].filter(
    ([, file, anchor]) => {
      const path = file ? join(dirname(page), file) : page;
      return !existsSync(join(root, path)) || (anchor && !anchorsIn(path).includes(anchor));
    },
  );
  expect(broken.map(([link]) => link)).toEqual([]);
});

// PowerShell swallows the `--`, and an older npm then takes the flags for its own.
test.each(PAGES)('%s passes no flag through npm', (page) => {
  expect(read(page).match(/npm [^`\n]* --( [^`\n]*)? -|npm [^`\n]* --`/g)).toBeNull();
});
