import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { isMachineError } from '../common/errors.ts';
import { inScratch } from '../common/scratch.ts';
import { CannotStart, run, type Run } from '../running/run.ts';
import { fixedVariables, foldersOnPath, homeVariables, windowsVariables } from './environment.ts';
import type { Job, Sandbox } from './sandbox.ts';

/** Gives a job a copy of its folder, unless it is a build, whose changes must last. */
export function inFreshFolder(job: Job, start: (folder: string) => Promise<Run>): Promise<Run> {
  if (job.isBuild) return start(job.folder);
  return inScratch(async (copy) => {
    const exactly = { recursive: true, verbatimSymlinks: true, preserveTimestamps: true };
    await cp(job.folder, copy, exactly).catch((error: Error) => {
      throw isMachineError(error) ? error : new CannotStart(error.message);
    });
    return start(copy);
  });
}

/** `--no-sandbox`: enough to keep cases from spoiling each other, but a program can go anywhere. */
export const noSandbox: Sandbox = (needs) => (job, feed) =>
  inFreshFolder(job, (copy) =>
    inScratch((home) => {
      const env = {
        ...fixedVariables(job.folder, [...needs.binFolders, ...foldersOnPath()]),
        ...homeVariables(home),
        ...(process.platform === 'win32' && windowsVariables(home)),
      };
      const folder = join(copy, job.subfolder ?? '');
      return run({ ...job, folder, env, limits: ['memory'] }, feed);
    }),
  );
