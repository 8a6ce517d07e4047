import { readFileSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { decode } from '../common/decode.ts';
import type { DataFiles } from './data-files.ts';
import type { Language, Tool } from './tools.ts';

/** No solution is near this, and the patterns that search a source are spared the rest. */
const LARGEST_SOURCE = 1_000_000;

export interface Source {
  /** Within the hand-in, with forward slashes. */
  path: string;
  /** The file's name, less its extension. */
  stem: string;
  text: string;
}

export interface Recipe {
  /** Where in the hand-in to build and run. */
  subfolder?: string;
  build?: { command: string[]; shell?: boolean; subfolder?: string };
  command: string[];
}

/** A file that may be the student's game. */
export interface Program {
  source: string;
  language: Language;
  usesConsole?: boolean;
  /** It reads input, or is named for the game. An IDE's sample is neither. */
  isLikely: boolean;
  /** It is called DaysOfTheYear, as the brief asks. */
  hasBriefsName: boolean;
  data: DataFiles;
  /** Readies a copy of the hand-in to be built. */
  prepare: (folder: string, tool: Tool) => Recipe;
  /** What a student would type to run it, and where. */
  shown: string[];
  shownIn: string;
}

export function sourcesIn(folder: string, files: string[], extension: string): Source[] {
  return files
    .filter((path) => path.toLowerCase().endsWith(extension))
    .filter((path) => statSync(join(folder, path)).size <= LARGEST_SOURCE)
    .map((path) => {
      return { path, stem: posix.parse(path).name, text: decode(readFileSync(join(folder, path))) };
    });
}

/** A browser saves a second `game.py` as `game (1).py`. */
export const originalOf = (path: string): string => path.replace(/ ?\(\d+\)(?=\.\w+$)/, '');

export const isBackup = (path: string): boolean =>
  /(^|[^a-z])(old|backup|bak|copy|draft|history)([^a-z]|$)/i.test(path);

/** Of files that are otherwise alike: not a backup, the last download, the least deep, the longest. */
export function freshness({ path, stem, text }: Source): (number | boolean)[] {
  const copyNumber = Number(/(?:\(|-)(\d+)\)?$/.exec(stem)?.[1] ?? 0);
  return [!isBackup(path), copyNumber, -path.split('/').length, text.length];
}

export const isNamedForTheGame = (name: string): boolean =>
  /days?[\W_]*of[\W_]*(the)?[\W_]*year/i.test(name);
