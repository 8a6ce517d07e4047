import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join, posix } from 'node:path';
import { commonLength } from '../wording/difference.ts';
import {
  freshness,
  isNamedForTheGame,
  ranked,
  sourcesIn,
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

const MOST_CANDIDATES = 20;

export function javaRecipe(folder: string, files: string[]): Recipe | undefined {
  const units = sourcesIn(folder, files, '.java').map(unitOf);
  const programs = units.filter(({ mainClass }) => mainClass);
  const readsInput = ({ text }: Unit): boolean => /System\s*\.\s*(in|console)\b/.test(text);
  const likeliest = ranked(programs, (unit) => [
    !isTest(unit),
    unit.mainClass === 'DaysOfTheYear',
    isNamedForTheGame(unit.mainClass ?? ''),
    ...freshness(unit),
  ]).slice(0, MOST_CANDIDATES);
  // One that is named for the game is the hand-in even if it is unfinished. An IDE's sample is not.
  const isTheGame = (unit: Unit): boolean =>
    unit.mainClass === 'DaysOfTheYear' ||
    (neededBy(unit, units).some(readsInput) &&
      neededBy(unit, units).some(({ text }) => /month/i.test(text)));
  const main = likeliest.find(isTheGame) ?? likeliest[0];
  if (!main) return undefined;

  const mainClass = [...main.packagePath, main.mainClass].join('.');
  const jars = files.filter((path) => /\.jar$/i.test(path));
  const classPath = ['-cp', [CLASSES, ...jars].join(delimiter)];
  return {
    language: 'java',
    source: main.path,
    passedOver: likeliest.filter((unit) => unit !== main).map(({ path }) => path),
    folder,
    buildArgs: [
      ...QUICK_START.map((option) => `-J${option}`),
      ...COMPILER_OPTIONS,
      PLAIN_CONCATENATION,
      ...classPath,
      ...stage(neededBy(main, units), folder),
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
