import { copyFileSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { ranked } from '../common/lists.ts';
import { dataFilesOf } from './data-files.ts';
import {
  freshness,
  isNamedForTheGame,
  originalOf,
  sourcesIn,
  type Program,
  type Source,
} from './source.ts';

const CODING_LINE = /^(?:.*\n)?[ \t]*#.*coding[:=]/;
const IMPORT_LINE = /^[ \t]*(?:from|import)[ \t].*/gm;
/** A statement or a call at the top level. A file with none only defines things. */
const ACTION = /^(?!def |class |from )(?:(?:if|while|for|try|with)\b|(?=\w).*\w ?\()/m;

const importLines = ({ text }: Source): string[] => text.match(IMPORT_LINE) ?? [];
const importedNames = (source: Source): string[] => importLines(source).join().match(/\w+/g) ?? [];

/** A game may carry its own tests, so one that asks for input is not taken for a test. */
const isTest = (source: Source): boolean =>
  !/\binput\s*\(/.test(source.text) &&
  (/^(tests?|test_.*|.*_tests?|conftest|setup)$/.test(source.stem) ||
    importedNames(source).some((name) => name === 'unittest' || name === 'pytest'));

/** A module that imports from its own package must be run as part of that package. */
function launchOf(
  source: Source,
  files: string[],
  start?: string,
): { from: string; args: string[] } {
  const { dir } = posix.parse(source.path);
  const own = posix.basename(dir);
  const isBeside = files.some((file) => file.replace(/\.py$/, '/').startsWith(`${dir}/${own}/`));
  const tops = importLines(source).map((line) => /\w\s+(\.|\w+)/.exec(line)?.[1]);
  const isInPackage = dir && (tops.includes('.') || (tops.includes(own) && !isBeside));
  if (!isInPackage)
    return { from: start ?? dir, args: [`./${posix.relative(start ?? dir, source.path)}`] };
  let from = posix.dirname(dir);
  while (files.includes(`${from}/__init__.py`)) from = posix.dirname(from);
  const name = posix.relative(from, source.path).slice(0, -'.py'.length).replaceAll('/', '.');
  return { from, args: ['-m', name] };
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
  const ownNames = new Set(all.flatMap(({ path }) => originalOf(path).split(/[/.]/)));
  const imported = new Set([
    '__init__',
    ...all.filter((one) => !isTest(one)).flatMap(importedNames),
  ]);
  // It may read its input through another of the student's modules.
  const mayRead = (source: Source): boolean =>
    /\binput\s*\(|\bstdin\b/.test(source.text) ||
    importedNames(source).some((name) => ownNames.has(name));
  const isLikely = (source: Source): boolean =>
    mayRead(source) && !isTest(source) && (ACTION.test(source.text) || !imported.has(source.stem));
  return ranked(all, (source) => [
    isLikely(source),
    !isTest(source),
    !imported.has(source.stem),
    isNamedForTheGame(source.stem) || /^(__)?main|^days/i.test(source.stem),
    ...freshness(source),
  ]).map((main) => {
    const used = all.filter((source) => source === main || imported.has(source.stem));
    const data = dataFilesOf(main.path, used.map(({ text }) => text).join('\n'), files);
    const { from, args } = launchOf(main, files, data.start);
    // A module of that name may only be there for another file to run.
    const runsItself = !imported.has(main.stem) || main.text.includes('__main__');
    const script = `./${posix.relative(from, main.path)}`;
    return {
      source: main.path,
      language: 'Python',
      isLikely: isLikely(main),
      hasBriefsName: runsItself && /(^|\/)days_?of_?the_?year\.py$/i.test(originalOf(main.path)),
      data,
      shownIn: from,
      shown: ['python3', ...args.map((arg) => arg.replace(/^\.\/(?!-)/, ''))],
      prepare(copy, { executable }) {
        stage(all, copy);
        const build = { command: [executable, '-I', '-m', 'py_compile', script] };
        return { subfolder: from, build, command: [executable, '-u', '-X', 'utf8', ...args] };
      },
    };
  });
}
