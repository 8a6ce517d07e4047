import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';
import { describe, expect, test } from 'vitest';
import { root } from '../packages/testing/commands.ts';

// The linter finds cycles between files. This finds them between folders, type imports included.

const PACKAGES = ['apps', 'packages'].flatMap((parent) =>
  readdirSync(join(root, parent)).map((name) => `${parent}/${name}`),
);
const SOURCES = PACKAGES.map((path) => `${path}/src`).filter((path) =>
  existsSync(join(root, path)),
);

/** Each import, as the two neighbouring files or folders that it runs between. */
function importsIn(source: string) {
  const files = readdirSync(join(root, source), { recursive: true, encoding: 'utf8' });
  return files
    .filter((file) => /\.tsx?$/.test(file))
    .flatMap((file) =>
      [
        ...readFileSync(join(root, source, file), 'utf8').matchAll(
          /(?:from |import\()'(\.[^']*)'/g,
        ),
      ].map(([, path]) => {
        const ends = [file, relative('.', join(dirname(file), path))].map((end) => end.split(sep));
        const depth = ends[0].findIndex((name, index) => name !== ends[1][index]);
        return ends.map((end) => end.slice(0, depth + 1).join('/'));
      }),
    );
}

/** Drops imports that start or end a chain, until only those in a cycle are left. */
function inCycles(imports: string[][]): string[] {
  const [importers, imported] = [0, 1].map((end) => new Set(imports.map((each) => each[end])));
  const inner = imports.filter(([from, to]) => imported.has(from) && importers.has(to));
  return inner.length < imports.length
    ? inCycles(inner)
    : [...new Set(inner.map((each) => each.join(' > ')))];
}

test.each(SOURCES)('imports run one way in %s', (source) => {
  expect(importsIn(source)).not.toEqual([]);
  expect(inCycles(importsIn(source))).toEqual([]);
});

test("each of the engine's folders imports only from those after it", () => {
  const order = 'games inspect chart records strategy rules words'.split(' ');
  const upwards = importsIn('packages/engine/src').filter(
    ([from, to]) => order.includes(from) && order.indexOf(to) < order.indexOf(from),
  );
  expect(upwards).toEqual([]);
});

describe("the architecture page's diagram", () => {
  const read = (path: string) => readFileSync(join(root, path), 'utf8');
  const diagram = /```mermaid\n(.*?)```/s.exec(read('docs/architecture.md'))[1];

  const drawnFrom = (name: string) =>
    new RegExp(`^ +${name}\\[.*\\] --> (.*)$`, 'm').exec(diagram)?.[1].split(' & ') ?? [];

  function declaredBy(name: string) {
    const folder = PACKAGES.find((path) => basename(path) === name);
    const { dependencies = {} } = JSON.parse(read(`${folder}/package.json`));
    return Object.keys(dependencies).flatMap((each) => /^@last-move\/(.*)/.exec(each)?.[1] ?? []);
  }

  const reachedFrom = (name: string, next: (name: string) => string[]): string[] =>
    next(name).flatMap((each) => [each, ...reachedFrom(each, next)]);

  test('has every package, and no other', () => {
    const drawn = [...diagram.matchAll(/\[(\w+\/[\w-]+)\]/g)].map(([, folder]) => folder);
    expect(drawn.toSorted()).toEqual(PACKAGES.toSorted());
  });

  // knip checks that each package declares all that it imports, and no more.
  test.each(PACKAGES.map((path) => basename(path)))(
    'leads from %s to what it depends on',
    (name) => {
      expect(new Set(reachedFrom(name, drawnFrom))).toEqual(new Set(reachedFrom(name, declaredBy)));
    },
  );
});
