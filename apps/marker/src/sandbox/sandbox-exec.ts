import { join } from 'node:path';
import { inScratch } from '../common/scratch.ts';
import { LIMITS } from '../running/limits.ts';
import { run } from '../running/run.ts';
import { fixedVariables, homeVariables } from './environment.ts';
import { inFreshFolder } from './fresh-folder.ts';
import { readablePath, rulesFor, type Rule } from './readable.ts';
import { wordsOf, type Sandbox } from './sandbox.ts';

// The sandbox on macOS.

/** Apple's system.sb allows what any program needs in order to start. */
const BASE_PROFILE = `(version 1)
(deny default)
(import "system.sb")
(deny network*)
(allow process-exec process-fork sysctl-read file-read-metadata)
(allow signal (target same-sandbox))`;

/** macOS can limit the size of each file, but not that of a folder. Its `sh` counts in KiB. */
const WITHIN_LIMITS = ['/bin/sh', '-c', `ulimit -f ${LIMITS.diskMiB * 1024} && exec "$@"`, 'sh'];

const subpath = (path: string): string => `(subpath "${path.replace(/["\\]/g, '\\$&')}")`;

export function profileOf(rules: Rule[], writable: string[]): string {
  const reading = rules.map(
    ({ path, isReadable }) => `(${isReadable ? 'allow' : 'deny'} file-read-data ${subpath(path)})`,
  );
  const writing = writable.map((path) => `(allow file-read-data file* ${subpath(path)})`);
  return [BASE_PROFILE, ...reading, ...writing].join('\n');
}

export function sandboxExec(executable: string, teachersFiles: string[]): Sandbox {
  return (needs) => {
    const rules = rulesFor(needs, teachersFiles);
    const path = readablePath(needs, rules);
    return (job, feed) =>
      inFreshFolder(job, (copy) =>
        inScratch((home) => {
          const profile = profileOf(rules, [copy, home]);
          const command = [executable, '-p', profile, ...WITHIN_LIMITS, ...wordsOf(job)];
          const env = { ...fixedVariables(job.folder, path), ...homeVariables(home) };
          const [folder, seconds] = [join(copy, job.subfolder ?? ''), job.seconds];
          return run({ command, folder, env, seconds, limits: ['memory', 'disk'] }, feed);
        }),
      );
  };
}
