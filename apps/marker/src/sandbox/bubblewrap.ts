import { readFileSync, statSync } from 'node:fs';
import { posix } from 'node:path';
import { LIMITS } from '../running/limits.ts';
import { run } from '../running/run.ts';
import { fixedVariables, homeVariables } from './environment.ts';
import { readablePath, rulesFor, type Rule } from './readable.ts';
import { wordsOf, type Sandbox } from './sandbox.ts';

// The sandbox on Linux. A job can write only to a small disk in memory, which ends with the job.

const MIB = 2 ** 20;
const [HAND_IN, WORK, HOME] = ['/hand-in', '/tmp/student/work', '/tmp/student/home'];

/** No network, no other process in sight, no privileges, and nothing that outlives the marker. */
const ISOLATION = ['--unshare-all', '--new-session', '--cap-drop', 'ALL', '--die-with-parent'];
const FRESH_FOLDERS = [
  ['--proc', '/proc', '--dev', '/dev'],
  ['--size', `${16 * MIB}`, '--tmpfs', '/dev/shm'],
  ['--size', `${LIMITS.diskMiB * MIB}`, '--tmpfs', '/tmp', '--dir', WORK, '--dir', HOME],
].flat();

/** prlimit fails if it is asked for more than the user's own hard limit. */
function limit(flag: string, name: string, wanted: number): string {
  const own = new RegExp(`^Max ${name} +\\w+ +(\\d+)`, 'm').exec(
    readFileSync('/proc/self/limits', 'utf8'),
  );
  return `--${flag}=${Math.min(wanted, Number(own?.[1] ?? wanted))}`;
}

// Each script is given the folder to start in, and then the command.
const COPY_IN = `cp -a ${HAND_IN}/. ${WORK} && cd "$1" && shift`;
const RUN_SCRIPT = `${COPY_IN} && exec "$@"`;
const BUILD_SCRIPT = `${COPY_IN} && "$@" && find ${HAND_IN} -mindepth 1 -delete && cp -a ${WORK}/. ${HAND_IN}`;

function mountsFor(rules: Rule[]): { mounts: string[]; emptyFolders: string[] } {
  const emptyFolders: string[] = [];
  const mounts = rules.flatMap(({ path, isReadable }) => {
    if (isReadable) return ['--ro-bind', path, path];
    if (!statSync(path).isDirectory()) return ['--ro-bind', '/dev/null', path];
    emptyFolders.push(path);
    return ['--tmpfs', path];
  });
  return { mounts, emptyFolders };
}

export function bubblewrap(executable: string, teachersFiles: string[]): Sandbox {
  const memory = limit('data', 'data size', LIMITS.memoryMiB * MIB);
  const limits = ['prlimit', memory, limit('nproc', 'processes', LIMITS.processes), '--core=0'];
  return (needs) => {
    const rules = rulesFor(needs, teachersFiles);
    const path = readablePath(needs, rules);
    const { mounts, emptyFolders } = mountsFor(rules);
    // These are in memory too, and have no size limit.
    const locks = [...emptyFolders, '/dev', '/'].flatMap((folder) => ['--remount-ro', folder]);

    return (job, feed) => {
      const { folder, subfolder = '.', isBuild, seconds } = job;
      const command = [
        [executable, ...ISOLATION, ...FRESH_FOLDERS, ...mounts],
        [isBuild ? '--bind' : '--ro-bind', folder, HAND_IN, ...locks, '--chdir', WORK],
        [...limits, 'sh', '-c', isBuild ? BUILD_SCRIPT : RUN_SCRIPT, 'sh'],
        [posix.join(WORK, subfolder), ...wordsOf(job)],
      ].flat();
      const env = { ...fixedVariables(folder, path), ...homeVariables(HOME) };
      return run({ command, folder, env, seconds, limits: ['memory', 'disk'] }, feed);
    };
  };
}
