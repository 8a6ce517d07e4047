import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { isAbsolute, join, normalize, resolve, sep } from 'node:path';
import { UsageError } from '@last-move/terminal';
import { parse } from 'shell-quote';

// Finds the files that the teacher's `--build` and command name.

const isWindows = process.platform === 'win32';
/** What may stand round a path in one word, as in `-cp lib:/a/b.jar` or `sh -c "sh /a/run.sh"`. */
const SEPARATOR = isWindows ? /[\s;,=&|<>()"]/ : /[\s:;,=&|<>()"']/;
const FROM_HOME = /^(~|\$HOME)(?=[\\/].)/;

/** The words of a line for the shell, without its operators. Variables are left as they are. */
export function shellWords(line: string): string[] {
  const tokens = parse(line, (name) => `$${name}`, { escape: isWindows ? '^' : '\\' });
  return tokens.flatMap((token) => {
    if (typeof token === 'string') return token;
    return 'pattern' in token ? token.pattern : [];
  });
}

/** Whatever may be a path or the name of a program. */
export function namesIn(words: string[]): string[] {
  return words.flatMap((word) => {
    if (isAbsolute(word) && existsSync(word)) return word;
    return word.split(SEPARATOR).flatMap((part) => part.replace(/^-[IL]/, '') || []);
  });
}

/**
 * A program runs in a copy of its hand-in, with nothing round it.
 * @param studentsFolder Where a hand-in lies on disk, to work out what such a path was meant for.
 */
export function refusePathsLeadingOut(words: string[], studentsFolder: string): void {
  const names = namesIn(words);
  let folder = '.';
  for (const [index, name] of names.entries()) {
    const path = isAbsolute(name) ? name : join(folder, name);
    const inHome = name.replace(FROM_HOME, homedir);
    const leadsHome = inHome !== name && existsSync(inHome);
    if (leadsHome || normalize(path).split(sep)[0] === '..') {
      const meanings = leadsHome ? [inHome] : [resolve(studentsFolder, path), resolve(path)];
      const absolute = meanings.find(existsSync) ?? meanings[0];
      throw new UsageError(
        `${name} leads out of the hand-in, which is all that a program can see. Use the absolute path instead: ${absolute}`,
      );
    }
    // `cd build && cmake ..` stays inside.
    if (names[index - 1] === 'cd') folder = path;
  }
}
