import { delimiter } from 'node:path';
import which from 'which';
import { inScratch } from '../common/scratch.ts';
import { CannotStart, describeEnding } from '../running/run.ts';
import { bubblewrap } from './bubblewrap.ts';
import { foldersOnPath } from './environment.ts';
import { noSandbox } from './fresh-folder.ts';
import { sandboxExec } from './sandbox-exec.ts';
import { NO_NEEDS, type Job, type JobRunner, type Sandbox } from './sandbox.ts';
import { wrapped } from './wrap.ts';

const TRIAL_SECONDS = 60;

const SYSTEM_SANDBOXES: Partial<Record<NodeJS.Platform, [string, typeof bubblewrap]>> = {
  linux: ['bwrap', bubblewrap],
  darwin: ['sandbox-exec', sandboxExec],
};

/** What to do, by what the failure says. The first that fits is given. */
const CURES: [RegExp, string][] = [
  [/not installed/, 'Install bubblewrap 0.7 or later: sudo apt install bubblewrap'],
  [/no sandbox that/, 'On Windows, run the marker in WSL 2, and install bubblewrap there.'],
  [
    /--size/,
    `This bubblewrap is older than 0.7, as on Ubuntu 22.04, or is setuid. Put
    another first on your PATH, as with: conda install -c conda-forge bubblewrap`,
  ],
  [
    /uid map|RTM_NEWADDR/,
    `On Ubuntu 24.04 and later, give bubblewrap its AppArmor profile:
      sudo apt install apparmor-profiles
      sudo cp /usr/share/apparmor/extra-profiles/bwrap-userns-restrict /etc/apparmor.d
      sudo apparmor_parser -r /etc/apparmor.d/bwrap-userns-restrict`,
  ],
  [/temporarily unavailable|fork/, 'End some of your programs, or raise ulimit -u.'],
  [/namespace/, 'Mark outside this container, or in WSL 2 in place of WSL 1.'],
];

export class NoSandbox extends Error {
  readonly advice = [
    "Students' programs are marked only in a sandbox. Do one of these:",
    CURES.find(([symptom]) => symptom.test(this.message))?.[1] ?? 'See docs/marking-sandbox.md.',
    'Give --wrap, to use a container of your own.',
    'Give --no-sandbox, to let the programs do whatever you can.',
  ].join('\n  - ');
}

/** A shell command that succeeds at once, on any system. */
export const DO_NOTHING = { command: ['exit 0'], shell: true };

export const findOnPath = (name: string): string | undefined =>
  which.sync(name, { path: foldersOnPath().join(delimiter), nothrow: true }) ?? undefined;

/** Runs a command that ought to succeed, and says why if it does not. */
export async function failureOf(
  runJob: JobRunner,
  trial: Pick<Job, 'command' | 'shell'> = DO_NOTHING,
): Promise<string | undefined> {
  try {
    const done = await inScratch((folder) => runJob({ ...trial, folder, seconds: TRIAL_SECONDS }));
    if (done.ending === 0) return undefined;
    return done.stderr.trim().split('\n')[0] || describeEnding(done);
  } catch (error) {
    if (error instanceof CannotStart) return error.message;
    throw error;
  }
}

/** Bubblewrap can be installed and still be forbidden to work, so it is tried. */
async function systemSandbox(teachersFiles: string[]): Promise<Sandbox | NoSandbox> {
  const [name, create] = SYSTEM_SANDBOXES[process.platform] ?? [];
  if (!name || !create) return new NoSandbox('This system has no sandbox that the marker can use.');
  const executable = findOnPath(name);
  if (!executable) return new NoSandbox(`The sandbox, ${name}, is not installed.`);
  const sandbox = create(executable, teachersFiles);
  const failure = await failureOf(sandbox(NO_NEEDS));
  return failure ? new NoSandbox(`The sandbox does not work here: ${failure}`) : sandbox;
}

export interface SandboxOptions {
  wrap: string[];
  'no-sandbox'?: boolean;
  each?: string;
  submission?: string;
  out?: string;
  worksheet?: string;
}

export async function chooseSandbox(
  options: SandboxOptions,
  tell: (notice: string) => void,
): Promise<Sandbox> {
  const { wrap, each, submission, out, worksheet } = options;
  if (options['no-sandbox']) return noSandbox;
  if (wrap.length > 0) {
    const failure = await failureOf(wrapped(wrap)(NO_NEEDS));
    if (failure) throw new Error(`--wrap cannot run a command: ${failure}`);
    return wrapped(wrap);
  }
  const found = await systemSandbox(
    [each, submission, out, worksheet].flatMap((path) => path ?? []),
  );
  if (!(found instanceof NoSandbox)) return found;
  // With neither flag, the program is the user's own.
  if ((each ?? submission) !== undefined) throw found;
  tell(`The program runs with no sandbox, so it can do whatever you can. ${found.message}`);
  return noSandbox;
}
