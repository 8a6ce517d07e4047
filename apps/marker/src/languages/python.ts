import { copyFileSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { ranked } from '../common/lists.ts';
import {
  freshness,
  isNamedForTheGame,
  originalOf,
  sourcesIn,
  type Program,
  type Source,
} from './source.ts';

const CODING_LINE = /^(?:.*\n)?[ \t]*#.*coding[:=]/;
/** Gives the module in `import game.rules` or in `from .rules import main`. */
const IMPORT = /^[ \t]*(?:from[ \t]+([\w.]+)|import[ \t]+([\w., ]+))/gm;
/** A file with no statement or call at its top level only defines things, and is no program. */
const ACTION = /^(?!def |class |from )(?:(?:if|while|for|try|with)\b|(?=\w).*\w ?\()/m;

const importsOf = ({ text }: Source): string[] =>
  [...text.matchAll(IMPORT)].flatMap(([, from, names]) => (from ?? names)?.match(/[\w.]+/g) ?? []);

/** A game may carry its own tests, so one that asks for input is not taken for a test. */
const isTest = (source: Source): boolean =>
  !/\binput\s*\(/.test(source.text) &&
  (/^(tests?|test_.*|.*_tests?|conftest|setup)$/.test(source.stem) ||
    importsOf(source).some((name) => /^(unittest|pytest)\b/.test(name)));

/** A module that imports from its own package must be run as part of that package. */
function launchOf(source: Source, files: string[]): { from: string; args: string[] } {
  const { dir, base } = posix.parse(source.path);
  const own = posix.basename(dir);
  const hasNamesake = files.some(
    (file) => file === `${dir}/${own}.py` || file.startsWith(`${dir}/${own}/`),
  );
  const isOwn = (name: string): boolean =>
    name.startsWith('.') || (name.split('.')[0] === own && !hasNamesake);
  if (!dir || !importsOf(source).some(isOwn)) return { from: dir, args: [`./${base}`] };
  let from = posix.dirname(dir);
  while (files.includes(`${from}/__init__.py`)) from = posix.dirname(from);
  return {
    from,
    args: ['-m', posix.relative(from, source.path).slice(0, -3).replaceAll('/', '.')],
  };
}

/** Python reads UTF-8 unless a file says otherwise, and finds a module only by its own name. */
function stage(sources: Source[], folder: string): void {
  for (const { path, text } of sources) {
    if (!CODING_LINE.test(text)) writeFileSync(join(folder, path), text);
  }
  const copies = sources.filter(({ path }) => originalOf(path) !== path);
  for (const { path } of ranked(copies, freshness).reverse()) {
    copyFileSync(join(folder, path), join(folder, originalOf(path)));
  }
}

/** The likeliest first. */
export function pythonPrograms(folder: string, files: string[]): Program[] {
  const all = sourcesIn(folder, files, '.py');
  const ownNames = new Set(all.flatMap(({ path }) => originalOf(path).slice(0, -3).split('/')));
  const modulesIn = (source: Source): string[] =>
    importsOf(source).flatMap((name) => name.split('.'));
  const imported = new Set(all.filter((source) => !isTest(source)).flatMap(modulesIn));
  // It may read its input through another of the student's modules.
  const mayRead = (source: Source): boolean =>
    /\binput\s*\(|\bstdin\b/.test(source.text) ||
    modulesIn(source).some((name) => !name || ownNames.has(name));
  const isLikely = (source: Source): boolean =>
    ACTION.test(source.text) && mayRead(source) && !isTest(source);
  return ranked(all, (source) => [
    isLikely(source),
    !isTest(source),
    !imported.has(source.stem),
    isNamedForTheGame(source.stem) || /^(__)?main|^days/i.test(source.stem),
    ...freshness(source),
  ]).map((main) => {
    const { from, args } = launchOf(main, files);
    const script = `./${posix.relative(from, main.path)}`;
    return {
      source: main.path,
      language: 'Python',
      isLikely: isLikely(main),
      shown: ['python3', ...args.map((arg) => arg.replace(/^\.\/(?!-)/, ''))],
      prepare(copy, { runner }) {
        stage(all, copy);
        const build = { command: [runner, '-I', '-m', 'py_compile', script] };
        return { folder: join(copy, from), build, command: [runner, '-u', '-X', 'utf8', ...args] };
      },
    };
  });
}
