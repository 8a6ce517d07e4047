import { writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import {
  freshness,
  isNamedForTheGame,
  ranked,
  sourcesIn,
  type Recipe,
  type Source,
} from './source.ts';

const CODING_LINE = /^(?:.*\n)?[ \t]*#.*coding[:=]/;
const IMPORT_LINE = /^[ \t]*(?:from|import)[ \t].*/gm;

interface Module extends Source {
  /** Every name in its import lines. */
  imports: Set<string>;
}

/** A game may carry its own tests, so one that asks for input is not taken for a test. */
const isTest = ({ stem, imports, text }: Module): boolean =>
  /^(tests?|test_.*|.*_tests?|conftest|setup|__init__)$/.test(stem) ||
  ((imports.has('unittest') || imports.has('pytest')) && !/\binput\s*\(/.test(text));

/** A module that imports from its own package must be run as part of that package. */
function launchOf({ path, text }: Module, files: string[]): { from: string; args: string[] } {
  const parts = path.split('/');
  const folderOf = (depth: number): string => parts.slice(0, depth).join('/');
  let depth = parts.length - 1;
  const importsOwnPackage = [
    ...text.matchAll(/^[ \t]*(?:from|import)[ \t]+(\.|\w+(?=\.| import))/gm),
  ].some(
    ([, name = '']) =>
      name === '.' || (name === parts.at(-2) && !files.includes(`${folderOf(depth)}/${name}.py`)),
  );
  if (!importsOwnPackage || depth === 0)
    return { from: folderOf(depth), args: [`./${parts.at(-1)}`] };
  do depth--;
  while (depth > 0 && files.includes(`${folderOf(depth)}/__init__.py`));
  return {
    from: folderOf(depth),
    args: ['-m', parts.slice(depth).join('.').slice(0, -'.py'.length)],
  };
}

export function pythonRecipe(folder: string, files: string[]): Recipe | undefined {
  const all = sourcesIn(folder, files, '.py').map((source) => ({
    ...source,
    imports: new Set(source.text.match(IMPORT_LINE)?.join(' ').match(/\w+/g)),
  }));
  const modules = all.some((module) => !isTest(module))
    ? all.filter((module) => !isTest(module))
    : all;
  const uses = (user: Module, used: Module): boolean =>
    user !== used && user.imports.has(used.stem);
  const readers = new Set(modules.filter(({ text }) => /\binput\s*\(|\bstdin\b/.test(text)));
  for (const reader of readers) {
    for (const module of modules) if (uses(module, reader)) readers.add(module);
  }
  const isImported = (module: Module): boolean => modules.some((other) => uses(other, module));
  const [main, ...others] = ranked(modules, (module) => [
    readers.has(module),
    !isImported(module),
    isNamedForTheGame(module.stem) || /^(__)?main|^days/i.test(module.stem),
    ...freshness(module),
  ]);
  if (!main) return undefined;

  // Python reads UTF-8 unless a file says otherwise.
  for (const { path, text } of all)
    if (!CODING_LINE.test(text)) writeFileSync(join(folder, path), text);
  const { from, args } = launchOf(main, files);
  return {
    language: 'python',
    source: main.path,
    passedOver: others
      .filter((other) => readers.has(other) && !isImported(other))
      .map(({ path }) => path),
    folder: join(folder, from),
    buildArgs: ['-I', '-m', 'py_compile', `./${posix.relative(`/${from}`, `/${main.path}`)}`],
    runArgs: ['-u', '-X', 'utf8', ...args],
    shown: ['python3', ...args.map((arg) => arg.replace(/^\.\/(?!-)/, ''))],
  };
}
