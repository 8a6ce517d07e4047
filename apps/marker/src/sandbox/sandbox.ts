import type { Feed, Run } from '../running/run.ts';

/** What a program needs from this machine, beyond the system's own tools. */
export interface Needs {
  /** Folders to put first on its PATH. */
  binFolders: string[];
  /** Files and folders that it may read. */
  readable: string[];
}

export const NO_NEEDS: Needs = { binFolders: [], readable: [] };

/** One build, or one run of a case. */
export interface Job {
  command: string[];
  /** Whether the command is one line for the shell, as the teacher's build is. */
  shell?: boolean;
  /** The marker's copy of a hand-in. */
  folder: string;
  /** Where in that copy the command starts. */
  subfolder?: string;
  /** What a build writes stays in `folder`. What any other job writes is thrown away. */
  isBuild?: boolean;
  seconds: number;
}

export type JobRunner = (job: Job, feed?: Feed) => Promise<Run>;

/** A way of keeping programs apart from the machine and from each other. */
export type Sandbox = (needs: Needs) => JobRunner;

/** A job's command as separate words, for a place that is known to have `sh`. */
export const wordsOf = ({ command, shell }: Job): string[] =>
  shell ? ['sh', '-c', ...command] : command;
