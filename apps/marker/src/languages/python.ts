import { copyFileSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import {
  freshness,
  isNamedForTheGame,
  originalOf,
  ranked,
  sourcesIn,
  type Candidate,
  type Recipe,
  type Source,
} from './source.ts';

const CODING_LINE = /^(?:.*\n)?[ \t]*#.*coding[:=]/;
const IMPORT_LINE = /^[ \t]*(?:from|import)[ \t].*/gm;

interface Module extends Source {
  /** What it is imported as. */
  name: string;
  /** Every name in its import lines. */
  imports: Set<string>;
}

/** A game may carry its own tests, so one that asks for input is not taken for a test. */
const isTest = ({ stem, imports, text }: Module): boolean =>
  !/\binput\s*\(/.test(text) &&
  (/^(tests?|test_.*|.*_tests?|conftest|setup|__init__)$/.test(stem) ||
    imports.has('unittest') ||
    imports.has('pytest'));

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

function moduleOf(source: Source): Module {
  const imports = new Set(source.text.match(IMPORT_LINE)?.join(' ').match(/\w+/g));
  return { ...source, name: posix.parse(originalOf(source.path)).name, imports };
}

/** Python reads UTF-8 unless a file says otherwise, and finds a module only by its own name. */
function stage(modules: Module[], folder: string): void {
  for (const { path, text } of modules) {
    if (!CODING_LINE.test(text)) writeFileSync(join(folder, path), text);
  }
  const copies = modules.filter(({ name, stem }) => name !== stem);
  for (const { path } of ranked(copies, freshness).reverse()) {
    copyFileSync(join(folder, path), join(folder, originalOf(path)));
  }
}

function recipeFor(main: Module, modules: Module[], folder: string, files: string[]): Recipe {
  stage(modules, folder);
  const { from, args } = launchOf(main, files);
  return {
    language: 'python',
    folder: join(folder, from),
    buildArgs: ['-I', '-m', 'py_compile', `./${posix.relative(`/${from}`, `/${main.path}`)}`],
    runArgs: ['-u', '-X', 'utf8', ...args],
    shown: ['python3', ...args.map((arg) => arg.replace(/^\.\/(?!-)/, ''))],
  };
}

/** The likeliest first. */
export function pythonCandidates(folder: string, files: string[]): Candidate[] {
  const all = sourcesIn(folder, files, '.py').map(moduleOf);
  const modules = all.every(isTest) ? all : all.filter((module) => !isTest(module));
  const uses = (user: Module, used: Module): boolean =>
    user !== used && user.imports.has(used.name);
  const readers = new Set(modules.filter(({ text }) => /\binput\s*\(|\bstdin\b/.test(text)));
  for (const reader of readers) {
    for (const module of modules) if (uses(module, reader)) readers.add(module);
  }
  const isImported = (module: Module): boolean => modules.some((other) => uses(other, module));
  return ranked(modules, (module) => [
    readers.has(module),
    !isImported(module),
    isNamedForTheGame(module.stem) || /^(__)?main|^days/i.test(module.stem),
    ...freshness(module),
  ]).map((main) => ({
    source: main.path,
    isLikely: readers.has(main) && (!isImported(main) || main.text.includes('__main__')),
    prepare: (copy) => recipeFor(main, all, copy, files),
  }));
}
