import { statfsSync } from 'node:fs';
import type { Run } from '../running/run.ts';

// Tells when a failed build or run may be the fault of the marking machine, and not of the student.

const LEAST_FREE_BYTES = 1_000_000;
const LONGEST_READ = 20_000;
/** How a shell reports a command that it cannot find, and one that was ended by SIGKILL. */
const [NOT_FOUND, KILLED] = [127, 137];

const SYMPTOMS = {
  'The disk is full.': /No space left on device|quota exceeded|not enough space on the disk/i,
  'The sandbox failed: $1': /^(?:bwrap|sandbox-exec): (.{1,200})/m,
  'The java command is older than the javac that built the program.': /UnsupportedClassVersion/,
  'Java could not start.': /create the Java Virtual|initialization of VM|memory for the Java/,
};

/** The cause, if it lies with the machine. */
export function machineFault({ ending, stdout, stderr, passedLimit }: Run): string | undefined {
  if (passedLimit) return undefined;
  if (ending === NOT_FOUND) return 'A command that it needs was not found.';
  if (ending === 'SIGKILL' || ending === KILLED)
    return 'The system killed it, probably because it used too much memory.';
  const output = (stderr || stdout).slice(0, LONGEST_READ);
  for (const [cause, pattern] of Object.entries(SYMPTOMS)) {
    const [symptom] = pattern.exec(output) ?? [];
    if (symptom) return symptom.replace(pattern, cause);
  }
  return undefined;
}

/** Not every build says so when it cannot write. */
export function isDiskFull(folder: string): boolean {
  const { bavail, bsize, blocks } = statfsSync(folder);
  return blocks > 0 && bavail * bsize < LEAST_FREE_BYTES;
}
