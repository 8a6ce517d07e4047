import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { expect, test } from 'vitest';
import { root } from '@last-move/testing';

// The linter finds cycles between files. This finds them between folders, type imports included.

const SOURCES = ['apps', 'packages']
  .flatMap((parent) => readdirSync(join(root, parent)).map((name) => `${parent}/${name}/src`))
  .filter((source) => existsSync(join(root, source)));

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
