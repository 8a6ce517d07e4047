import { spawnSync } from 'node:child_process';
import { chmodSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scriptOf } from '@last-move/testing';
import { isMissing } from '@last-move/testing/programs';
import { expect, test } from 'vitest';
import { FEW_CASES, PYTHON, folderOf, marker, pathTo, writeAll } from './marker.ts';

const recipe = readFileSync(pathTo('../../../docs/marking-a-class.md'), 'utf8');

function scriptIn(name: string) {
  const [, code] = new RegExp(`as \`${name}\`.*?\`\`\`sh\\n(.*?) *\`\`\``, 's').exec(recipe);
  return code.replace(/^ {3}/gm, '');
}

test("the recipe installs a JDK that can build today's Java", () => {
  expect(Number(/openjdk-(\d+)-jdk/.exec(scriptIn('setup.sh'))[1])).toBeGreaterThanOrEqual(25);
});

test.skipIf(isMissing('Python'))('--gradescope prints a results file', () => {
  const cwd = folderOf({ 'days.py': `print("Hello")\n${PYTHON}` });
  const flags = ['--gradescope', '--weights', '5,3,2', '--slip-cost', '1', '--submission', cwd];
  expect(JSON.parse(marker([...FEW_CASES, ...flags]).stdout)).toMatchObject({
    score: 9,
    output: expect.stringContaining('no welcome'),
    tests: [5, 3, 2].map((points) => ({ score: points, max_score: points, visibility: 'visible' })),
  });
});

test('the recipe runs one case at a time', () => {
  expect(scriptIn('run_autograder')).toContain('--jobs 1');
});

test.skipIf(isMissing('Python'))('a module that was not uploaded scores 0, with its name', () => {
  const cwd = folderOf({ 'days.py': `import dates_helper\n${PYTHON}` });
  const flags = [...FEW_CASES, '--level=1', '--submission', cwd];
  expect(JSON.parse(marker([...flags, '--gradescope']).stdout)).toMatchObject({
    score: 0,
    output: expect.stringContaining("'dates_helper'"),
  });
  expect(JSON.parse(marker([...flags, '--json']).stdout).grade).toBeNull();
});

test('a hand-in with no program scores 0, with the cause', () => {
  const { stdout } = marker([
    '--level=1',
    '--gradescope',
    '--submission',
    folderOf({ 'days.ipynb': '{}' }),
  ]);
  expect(JSON.parse(stdout)).toMatchObject({
    score: 0,
    output: expect.stringContaining('days.ipynb'),
  });
});

// Only root can become another user, and Gradescope runs its script as root.
test.skipIf(isMissing('setpriv') || isMissing('Python'))(
  'under the recipe, a program is not root, and can neither read the autograder nor write its results',
  () => {
    const autograder = folderOf();
    const here = (script: string) =>
      script
        .replaceAll('/autograder', autograder)
        .replace('/opt/node/bin/node', process.execPath)
        .replace('--gradescope', '$& --target "2 Jan" --level 1 --timeout 60');
    const checks = `import os
assert os.getuid() != 0 and os.getgid() != 0
assert not os.access("${autograder}/source/days-marker.cjs", os.R_OK)
assert not os.access("${autograder}/results", os.W_OK)
open("save", "x"), open(os.path.expanduser("~/save"), "x")\n`;
    writeAll(autograder, {
      run_autograder: here(scriptIn('run_autograder')),
      'source/as-nobody.sh': scriptIn('as-nobody.sh'),
      'source/days-marker.cjs': readFileSync(scriptOf('days-marker')),
      'submission/days.py': checks + PYTHON,
    });
    mkdirSync(join(autograder, 'results'));
    for (const folder of ['.', 'results']) chmodSync(join(autograder, folder), 0o777);
    expect(spawnSync(join(autograder, 'run_autograder'), { encoding: 'utf8' })).toMatchObject({
      status: 0,
      stderr: '',
    });
    expect(JSON.parse(readFileSync(join(autograder, 'results/results.json'), 'utf8')).score).toBe(
      40,
    );
  },
);
