import { delimiter, isAbsolute } from 'node:path';
import { LIMITS } from '../running/limits.ts';
import { familyTag } from '../running/processes.ts';

export type Environment = Record<string, string | undefined>;

/** A mark must not depend on the teacher's terminal or language. */
const TERMINAL = { TERM: 'dumb', LC_ALL: 'C.UTF-8' };
const TERMINAL_SETTING = /^(LANG|LANGUAGE|LC_\w+|\w*COLOR\w*|COLUMNS|LINES|PYTHONIOENCODING)$/;
/** On Windows and macOS, Java takes these from the system and not from LC_ALL. */
const JAVA_LOCALE =
  '-Duser.language=en -Duser.country=US -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8';

export const inherited = (isWanted: (name: string) => boolean): Environment =>
  Object.fromEntries(Object.entries(process.env).filter(([name]) => isWanted(name)));

/** A relative entry is left out, since it would find a file of the hand-in. */
export const foldersOnPath = (): string[] =>
  (process.env.PATH ?? '').split(delimiter).filter(isAbsolute);

/** Gives a program its own place for saves and temporary files. Java ignores HOME and TMPDIR. */
export const homeVariables = (home: string): Environment => ({
  HOME: home,
  TMPDIR: home,
  JAVA_TOOL_OPTIONS: `-Duser.home="${home}" -Djava.io.tmpdir="${home}" -Xmx${LIMITS.javaHeapMiB}m ${JAVA_LOCALE}`,
});

export const windowsVariables = (home: string): Environment => ({
  ...inherited((name) => /^(SystemRoot|ComSpec|PATHEXT)$/i.test(name)),
  USERPROFILE: home,
  TEMP: home,
  TMP: home,
  // Otherwise cmd.exe would take a hand-in's java.bat for Java.
  NoDefaultCurrentDirectoryInExePath: '1',
});

/** What every marked program is given. None of it is the teacher's, apart from the PATH. */
export const fixedVariables = (folder: string, path: string[]): Environment => ({
  ...TERMINAL,
  ...familyTag(folder),
  USER: 'student',
  PATH: [...new Set(path)].join(delimiter),
});

/** For the user's own command, which may need anything that their shell has. */
export const usersVariables = (folder: string): Environment => ({
  ...inherited((name) => !TERMINAL_SETTING.test(name)),
  ...TERMINAL,
  ...familyTag(folder),
});
