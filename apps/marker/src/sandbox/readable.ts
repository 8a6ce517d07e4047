import { readdirSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { resolve } from 'node:path';
import { ranked } from '../common/lists.ts';
import { isInside, realPathOf } from '../common/paths.ts';
import { foldersOnPath } from './environment.ts';
import type { Needs } from './sandbox.ts';

// Decides which of this machine's files a program can see. Whatever is not listed, it cannot.

const SYSTEM_TOOLS = [
  ['/usr', '/bin', '/sbin', '/lib', '/lib64', '/nix/store'],
  ['/etc/alternatives', '/etc/ld.so.cache', '/etc/crypto-policies'],
  ['/Library/Developer/CommandLineTools', '/Library/Frameworks', '/Applications/Xcode.app'],
  ['/opt/homebrew', '/home/linuxbrew/.linuxbrew'].flatMap((homebrew) =>
    ['bin', 'lib', 'opt', 'Cellar'].map((part) => `${homebrew}/${part}`),
  ),
].flat();

/** Linux distributions keep a JDK's settings in a folder such as /etc/java-17-openjdk. */
const javaSettings = (): string[] =>
  readdirSync('/etc').flatMap((name) => (/^(java|openjdk)/.test(name) ? `/etc/${name}` : []));

/** Shows or hides a path and all that is in it. A later rule overrules an earlier one. */
export interface Rule {
  path: string;
  isReadable: boolean;
}

const canRead = (rules: Rule[], path: string): boolean =>
  rules.findLast((rule) => isInside(path, rule.path))?.isReadable ?? false;

/** Each path that exists, both as it is written and with its links followed. */
const spellingsOf = (paths: string[]): string[] =>
  paths.flatMap((path) => {
    const real = realPathOf(path);
    return real ? [resolve(path), real] : [];
  });

/** @param teachersFiles These stay hidden, even inside a folder that a program needs. */
export function rulesFor(needs: Needs, teachersFiles: string[]): Rule[] {
  const hidden = spellingsOf([homedir(), tmpdir(), ...teachersFiles]);
  const shown = spellingsOf([...SYSTEM_TOOLS, ...javaSettings(), ...needs.readable]);
  const all = [
    ...shown.filter((path) => !hidden.includes(path)).map((path) => ({ path, isReadable: true })),
    ...hidden.map((path) => ({ path, isReadable: false })),
  ];
  const rules: Rule[] = [];
  for (const rule of ranked(all, ({ path }) => [-path.length])) {
    if (rule.isReadable !== canRead(rules, rule.path)) rules.push(rule);
  }
  return rules;
}

export const readablePath = (needs: Needs, rules: Rule[]): string[] => [
  ...needs.binFolders,
  ...[...foldersOnPath(), '/usr/bin', '/bin'].filter((folder) => canRead(rules, folder)),
];
