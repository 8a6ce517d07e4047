import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join, posix } from 'node:path';
import { commonLength, ranked } from '../common/lists.ts';
import { dataFilesOf, foldersAbove } from './data-files.ts';
import {
  freshness,
  isNamedForTheGame,
  originalOf,
  sourcesIn,
  type Program,
  type Source,
} from './source.ts';

const MOST_PROGRAMS = 20;
/** The first words of the hand-out's checker, which students may well hand in with their work. */
const HAND_OUT = 'Check.java from days-marker';
/** Folders of our own, which no stale class file can be in. */
const [SOURCES, CLASSES] = ['.marker/src', '.marker/classes'];
/** These runs are short, so a quick start is worth more than a good compiler or collector. */
const JVM_OPTIONS = ['-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC', '-XX:-UsePerfData'];
const COMPILER_OPTIONS = [
  JVM_OPTIONS.map((option) => `-J${option}`),
  ['-encoding', 'UTF-8', '-proc:none', '-nowarn', '-d', CLASSES],
  // Otherwise each run first generates the code that joins strings, which is a quarter of its time.
  '-XDstringConcat=inline',
].flat();

const NOT_CODE =
  /\/\/.*|\/\*[^]*?(?:\*\/|$)|"""[^]*?(?:"""|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])'/g;
const NAME = /[\p{L}\p{N}_$]+/gu;
const LANDMARK =
  /[{}]|\bpublic\b|\b(?:class|interface|enum|record)\s+([\p{L}\p{N}_$]+)|\bvoid\s+main\s*\(/gu;

interface Unit extends Source {
  packagePath: string[];
  /** Every name that its code uses. */
  names: Set<string>;
  types: string[];
  /** What the compiler insists that the file be called. */
  fileName: string;
  mainClass?: string;
}

/** A source with no class round its `main` becomes a class that is named after its file. */
function implicitClassOf({ path }: Source, types: string[]): string {
  const name = posix.parse(originalOf(path)).name.replace(/[^\w$]|^\d/g, '_');
  return types.includes(name) ? `${name}_` : name;
}

function unitOf(source: Source): Unit {
  const code = source.text.replace(NOT_CODE, ' ');
  const types: string[] = [];
  let [depth, isPublic, isCompact] = [0, false, false];
  let publicType: string | undefined;
  let mainClass: string | undefined;
  for (const [token, type] of code.matchAll(LANDMARK)) {
    if (token === '{' || token === '}') depth += token === '{' ? 1 : -1;
    else if (token.startsWith('void') && depth === 0) isCompact = true;
    else if (token.startsWith('void')) mainClass ??= types.at(-1);
    else if (depth === 0 && type === undefined) isPublic = true;
    else if (depth === 0 && type !== undefined) {
      types.push(type);
      if (isPublic) publicType ??= type;
    }
  }
  if (isCompact) publicType = mainClass = implicitClassOf(source, types);
  return {
    ...source,
    packagePath: /\bpackage\s([^;]{1,200});/.exec(code)?.[1]?.match(NAME) ?? [],
    names: new Set(code.match(NAME)),
    types,
    fileName: `${publicType ?? mainClass ?? types[0] ?? source.stem}.java`,
    mainClass,
  };
}

const isTest = ({ names, mainClass = '' }: Unit): boolean =>
  names.has('junit') || names.has('testng') || /^Test|Test(s|er)?$/.test(mainClass);

/** The program's own file and those that it needs. Of two copies of a class, the nearer is taken. */
function neededBy(main: Unit, units: Unit[]): Unit[] {
  const nearestFirst = ranked(units, (unit) => [
    commonLength(`${posix.dirname(unit.path)}//`, `${posix.dirname(main.path)}//`),
    ...freshness(unit),
  ]);
  const fullNames = ({ packagePath, types }: Unit): string[] =>
    types.map((type) => [...packagePath, type].join('.'));
  const needed = [main];
  const declared = new Set(fullNames(main));
  for (const { names } of needed) {
    for (const unit of nearestFirst) {
      const isUsed = unit.types.some((type) => names.has(type));
      const isInReach = unit.packagePath.every((part) => names.has(part));
      if (!isUsed || !isInReach || fullNames(unit).some((name) => declared.has(name))) continue;
      needed.push(unit);
      for (const name of fullNames(unit)) declared.add(name);
    }
  }
  return needed;
}

/** Saves each source as UTF-8, under the name that the compiler expects. */
function stage(units: Unit[], folder: string): string[] {
  rmSync(join(folder, '.marker'), { recursive: true, force: true });
  mkdirSync(join(folder, CLASSES), { recursive: true });
  return units.map(({ packagePath, fileName, text }) => {
    const path = posix.join(SOURCES, ...packagePath, fileName);
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
    return path;
  });
}

function programOf(main: Unit, needed: Unit[], files: string[]): Program {
  const mainClass = [...main.packagePath, main.mainClass].join('.');
  const data = dataFilesOf(main.path, needed.map(({ text }) => text).join('\n'), files);
  const { start = '.' } = data;
  const libraries = [CLASSES, ...files.filter((path) => /\.jar$/i.test(path))];
  // An IDE puts the files that lie among the sources, or in such a folder, beside the classes.
  const resources = new Set([
    ...foldersAbove(main.path),
    ...files.flatMap((path) => /^(.*\/)?res(ources)?(?=\/)/.exec(path)?.[0] ?? []),
  ]);
  const classPath = (from: string, paths: string[]): string =>
    paths.map((path) => posix.relative(from, path) || '.').join(delimiter);
  const mentions = (pattern: RegExp): boolean => needed.some(({ text }) => pattern.test(text));
  const plays = mentions(/System\s*\.\s*(in|console)\b|\breadln\s*\(/) && mentions(/month/i);
  return {
    source: main.path,
    language: 'Java',
    usesConsole: mentions(/System\s*\.\s*console\b/),
    isLikely: plays || main.mainClass === 'DaysOfTheYear',
    hasBriefsName: /(^|\.)DaysOfTheYear$/i.test(mainClass),
    data,
    shown: ['java', mainClass],
    shownIn: posix.dirname(main.path),
    prepare(folder, { executable: java }) {
      const compile = [`${java}c`, ...COMPILER_OPTIONS, '-cp', classPath('.', libraries)];
      const run = [java, ...JVM_OPTIONS, '-cp', classPath(start, [...libraries, ...resources])];
      const build = { command: [...compile, ...stage(needed, folder)], subfolder: '.' };
      return { subfolder: start, build, command: [...run, mainClass] };
    },
  };
}

/** The likeliest first. */
export function javaPrograms(folder: string, files: string[]): Program[] {
  const sources = sourcesIn(folder, files, '.java');
  const units = sources.filter(({ text }) => !text.includes(HAND_OUT)).map(unitOf);
  const mains = units.filter(({ mainClass }) => mainClass);
  return ranked(mains, (unit) => [
    !isTest(unit),
    unit.mainClass === 'DaysOfTheYear',
    isNamedForTheGame(unit.mainClass ?? ''),
    ...freshness(unit),
  ])
    .slice(0, MOST_PROGRAMS)
    .map((main) => programOf(main, neededBy(main, units), files));
}
