import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import manifest from '../package.json' with { type: 'json' };
import { root, runCommand, scratchFolder } from '../packages/testing/commands.ts';
import { instructionsIn, read } from './markdown.ts';

/** A reader's folder, in which this repository stands for the installed package. */
function newProject(onDone: Parameters<typeof scratchFolder>[0]) {
  const cwd = scratchFolder(onDone);
  for (const name of ['last-move', 'xstate', '@types/node']) {
    const link = join(cwd, 'node_modules', name);
    const target = name === 'last-move' ? root : join(root, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(realpathSync(target), link, 'junction');
  }
  const save = (file: string, text: string) => writeFileSync(join(cwd, file), text);
  const env = { ...process.env, NO_COLOR: '1', FORCE_COLOR: undefined, LAST_MOVE_HOME: cwd };
  const node = (args: string[], input = '') =>
    spawnSync(process.execPath, args, { cwd, env, input, encoding: 'utf8' });
  const tsc = (...args: string[]) => node([join(root, 'node_modules/typescript/bin/tsc'), ...args]);
  save('package.json', '{ "type": "module" }');
  return { cwd, env, save, node, tsc };
}

const POSITIONS = {
  squares: 'number',
  domineering: "{ direction: 'across' | 'down'; grid: string[][] }",
  wythoff: '[number, number]',
  raceToTen: 'number',
};

describe('the games in the docs', () => {
  const { cwd, env, save, tsc } = newProject(afterAll);
  const play = (args: string, input: string) =>
    runCommand('last-move', ['play', ...args.split(' '), '--level=no-chance'], { cwd, env, input });
  let compiled: ReturnType<typeof tsc>;

  beforeAll(() => {
    const games = ['docs/adding-a-game.md', 'docs/library.md']
      .flatMap((page) => [...read(page).matchAll(/^```[jt]s\n(.*?)^```/gms)])
      .map(([, code]) => code.replace('./custom/index.ts', 'last-move'))
      .filter((code) => code.includes('defineGame({'));
    for (const code of games) {
      const [, name] = /const (\w+) = defineGame/.exec(code);
      // Neither `unknown` nor `any` is the same as the position's type.
      const proof = `
        type Same<A, B> = (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;
        true satisfies Same<ReturnType<typeof ${name}.rules>['start'], ${POSITIONS[name]}>;`;
      save(`${name}.ts`, code + proof);
    }
    const [, flags] = /^npx tsc (.*) squares.ts$/m.exec(read('docs/adding-a-game.md'));
    compiled = tsc(...flags.split(' '), ...readdirSync(cwd).filter((file) => file.endsWith('.ts')));
  });

  test('are written beside this version', () => {
    expect(read('docs/adding-a-game.md')).toContain(`path/to/last-move-${manifest.version}.tgz`);
  });

  test('compile under --strict, each with its true position type', () => {
    expect(compiled).toMatchObject({ stdout: '', status: 0 });
    for (const name of Object.keys(POSITIONS)) expect(readdirSync(cwd)).toContain(`${name}.js`);
  });

  test('Subtract a Square plays, with hints and a refusal of its own', () => {
    expect(play('squares.js', '3\n36\ntake 49\nhint\nhint\nhint\n25\nno\n').stdout).toMatch(
      /Choose take 1, take 4, take 9, take 16 or take 25\..*(You have only 29\..*){2}Hint 3 of 3: Take 9\..*You took 25, leaving 4.*The computer won!/s,
    );
  });

  // On two rows of four, Across wins whoever starts. Turned on its side, it is a win for Down.
  test('Domineering gives each player their own moves, and keeps its lines', () => {
    const wide = play('domineering.js --width 4 --height 2', 'hint\nquit\n').stdout;
    expect(wide).toContain('\n  a b c d\n1 . . . .\n2 . . . .\n');
    expect(wide).toContain('This position can be won');
    expect(play('domineering.js --width 2 --height 4', 'hint\na1\nquit\n').stdout).toMatch(
      /cannot be won.*You laid a domino across from a1.*The computer laid a domino down/s,
    );
  });

  test.runIf(process.features.typescript)('a .ts file is played, and its faults have lines', () => {
    const [{ block }] = instructionsIn('docs/adding-a-game.md');
    save('faulty.ts', block.replace('(left) => `${left}`', '(left: number) => left'));
    expect(play('squares.ts', 'quit\n').stdout).toContain('Position: 29');
    expect(read('docs/adding-a-game.md')).toContain(
      play('faulty.ts', '').stderr.replace('faulty', './squares'),
    );
  });
});

test("the tutorial's second part prints what it says at every step", () => {
  const { save, node, tsc } = newProject(onTestFinished);
  const step =
    /(?:Save this as `(\S+)`|Run `npx tsc`(?:, and then `node (\S+)`)?)[^\n]*\n\n```\w+\n(.*?)^```/gms;
  const steps = [...read('docs/tutorial-typescript.md').matchAll(step)];
  const typed = /^(\d+|undo)\n/gm;
  let latest = { file: '', block: '' };
  for (const [, file, script, block] of steps) {
    if (file) {
      latest = { file, block };
      save(file, block);
    } else if (script) {
      expect(tsc()).toMatchObject({ stdout: '', status: 0 });
      const stdout = block.replace(typed, '');
      expect(node([script], block.match(typed)?.join(''))).toMatchObject({ stdout, status: 0 });
    } else {
      expect(tsc().stdout).toBe(block);
      save(latest.file, latest.block.replace('UNDOO', 'UNDO'));
    }
  }
  expect(steps.filter(([, file]) => !file)).toHaveLength(3);
});
