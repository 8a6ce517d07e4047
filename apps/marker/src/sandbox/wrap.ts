import { basename } from 'node:path';
import { inScratch } from '../common/scratch.ts';
import { run } from '../running/run.ts';
import {
  fixedVariables,
  foldersOnPath,
  homeVariables,
  inherited,
  usersVariables,
} from './environment.ts';
import { inFreshFolder } from './fresh-folder.ts';
import { wordsOf, type JobRunner, type Sandbox } from './sandbox.ts';

// `--wrap`: the teacher's own container, which is given one folder as `{}`.

/** Docker and Podman find their engine and their images through these. */
const CONTAINER_SETTING =
  /^(HOME|XDG_RUNTIME_DIR|DOCKER_HOST|DOCKER_CONTEXT|CONTAINER_HOST|USERPROFILE|SystemRoot)$/i;

const wrapFor = (wrap: string[], folder: string): string[] =>
  wrap.map((word) => word.replaceAll('{}', () => folder));

/** Few containers pass variables on, and each may mount the folder elsewhere, so this runs inside. */
function scriptFor(homeName: string): string {
  const exports = Object.entries(homeVariables(`$PWD/${homeName}`)).map(
    ([name, value]) => `export ${name}=${JSON.stringify(value)}`,
  );
  return [...exports, 'cd "./$1"', 'shift', 'exec "$@"'].join(' && ');
}

export function wrapped(wrap: string[]): Sandbox {
  return (needs) => (job, feed) =>
    inFreshFolder(job, (folder) =>
      inScratch((home) => {
        const inside = ['sh', '-c', scriptFor(basename(home)), 'sh', job.subfolder ?? '.'];
        const command = [...wrapFor(wrap, folder), ...inside, ...wordsOf(job)];
        const env = {
          ...inherited((name) => CONTAINER_SETTING.test(name)),
          ...fixedVariables(job.folder, [...needs.binFolders, ...foldersOnPath()]),
        };
        return run({ command, folder, env, seconds: job.seconds, limits: ['memory'] }, feed);
      }, folder),
    );
}

/** For the user's own commands: in the folder itself, with their environment, and in any wrap. */
export function asTyped(wrap: string[]): JobRunner {
  return (job, feed) => {
    const inWrap = { command: [...wrapFor(wrap, job.folder), ...wordsOf(job)], shell: false };
    return run({ ...job, ...(wrap.length > 0 && inWrap), env: usersVariables(job.folder) }, feed);
  };
}
