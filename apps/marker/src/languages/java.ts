import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join, posix } from 'node:path';
import { commonLength } from '../wording/difference.ts';
import {
  freshness,
  isNamedForTheGame,
  ranked,
  sourcesIn,
  type Candidate,
  type Recipe,
  type Source,
} from './source.ts';

/** These runs are short, so a quick start is worth more than a good compiler or collector. */
const QUICK_START = ['-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC', '-XX:-UsePerfData'];
/** Folders of our own, which no stale class file can be in. */
const [SOURCES, CLASSES] = ['.marker/src', '.marker/classes'];
const COMPILER_OPTIONS = ['-encoding', 'UTF-8', '-proc:none', '-nowarn', '-d', CLASSES];
/** Otherwise each run first generates the code that joins strings, which is a quarter of its time. */
const PLAIN_CONCATENATION = '-XDstringConcat=inline';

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

function unitOf(source: Source): Unit {
  const code = source.text.replace(NOT_CODE, ' ');
  const types: string[] = [];
  let [depth, isPublic] = [0, false];
  let publicType: string | undefined;
  let mainClass: string | undefined;
  for (const [token, type] of code.matchAll(LANDMARK)) {
    if (token === '{' || token === '}') depth += token === '{' ? 1 : -1;
    else if (token.startsWith('void')) mainClass ??= depth > 0 ? types.at(-1) : source.stem;
    else if (depth === 0 && type === undefined) isPublic = true;
    else if (depth === 0 && type !== undefined) {
      types.push(type);
      if (isPublic) publicType ??= type;
    }
  }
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

function recipeFor(main: Unit, needed: Unit[], folder: string, files: string[]): Recipe {
  const mainClass = [...main.packagePath, main.mainClass].join('.');
  const jars = files.filter((path) => /\.jar$/i.test(path));
  const classPath = ['-cp', [CLASSES, ...jars].join(delimiter)];
  return {
    language: 'java',
    folder,
    buildArgs: [
      ...QUICK_START.map((option) => `-J${option}`),
      ...COMPILER_OPTIONS,
      PLAIN_CONCATENATION,
      ...classPath,
      ...stage(needed, folder),
    ],
    runArgs: [
      ...QUICK_START,
      '-Dfile.encoding=UTF-8',
      '-Dstdout.encoding=UTF-8',
      ...classPath,
      mainClass,
    ],
    shown: ['java', mainClass],
  };
}

const MOST_CANDIDATES = 20;

/** The likeliest first. */
export function javaCandidates(folder: string, files: string[]): Candidate[] {
  const units = sourcesIn(folder, files, '.java').map(unitOf);
  const programs = ranked(
    units.filter(({ mainClass }) => mainClass),
    (unit) => [
      !isTest(unit),
      unit.mainClass === 'DaysOfTheYear',
      isNamedForTheGame(unit.mainClass ?? ''),
      ...freshness(unit),
    ],
  );
  return programs.slice(0, MOST_CANDIDATES).map((main) => {
    const needed = neededBy(main, units);
    const mentions = (pattern: RegExp): boolean => needed.some(({ text }) => pattern.test(text));
    const plays = mentions(/System\s*\.\s*(in|console)\b/) && mentions(/month/i);
    return {
      source: main.path,
      isLikely: plays || main.mainClass === 'DaysOfTheYear',
      prepare: (copy) => recipeFor(main, needed, copy, files),
    };
  });
}
