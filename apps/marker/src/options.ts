import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { quote } from '@last-move/engine';
import { UsageError, wholeNumberFlag } from '@last-move/terminal';

const DEFAULT_SECONDS = 4;
const FORMATS = ['json', 'csv', 'junit'] as const;

export const USAGE = 'Usage: days-marker [options] -- COMMAND [ARGS]';

export const HELP = `${USAGE}

Marks a Days of the Year program, in any language, at the brief's three levels.
For example: days-marker -- java DaysOfTheYear

  --each DIR         Mark every sub-folder of DIR, running COMMAND inside it
  --build COMMAND    Run this first, in a shell: --build "javac *.java"
  --json             Print the report as JSON
  --csv              Print the report as CSV, a row for each submission
  --junit            Print the report as JUnit XML
  --export DIR       Write the cases as .args, .in and .out files
  --timeout SECONDS  The limit for each run (default: ${DEFAULT_SECONDS})
  --jobs N           Runs at a time (default: one for each processor)
  --typed            Send one answer at a time, not all at once
  -h, --help         Show this help
  --version          Show the version

Exit status: 0 all levels pass, 1 one does not, 2 the command cannot be started.
It is not a sandbox: the program can do whatever you can.`;

export interface Options {
  command: string[];
  format: (typeof FORMATS)[number] | 'text';
  seconds: number;
  jobs: number;
  each?: string;
  build?: string;
  export?: string;
  typed?: boolean;
  help?: boolean;
  version?: boolean;
}

const [text, flag] = [{ type: 'string' }, { type: 'boolean' }] as const;
const FLAGS = {
  each: text,
  build: text,
  export: text,
  timeout: text,
  jobs: text,
  json: flag,
  csv: flag,
  junit: flag,
  typed: flag,
  version: flag,
  help: { ...flag, short: 'h' },
} as const;

function secondsFrom(timeout = `${DEFAULT_SECONDS}`): number {
  const seconds = Number(timeout);
  if (seconds > 0 && seconds <= 3600) return seconds;
  throw new UsageError(`--timeout must be a number of seconds, up to 3600, not ${quote(timeout)}.`);
}

export function readOptions(args: string[]): Options {
  try {
    const { values, positionals } = parseArgs({ args, options: FLAGS, allowPositionals: true });
    const [format = 'text', another] = FORMATS.filter((name) => values[name]);
    if (another) throw new UsageError('Choose one of --json, --csv and --junit.');
    const jobs =
      values.jobs === undefined
        ? availableParallelism()
        : wholeNumberFlag('--jobs', values.jobs, 1, 256);
    return { ...values, command: positionals, format, jobs, seconds: secondsFrom(values.timeout) };
  } catch (error) {
    throw new UsageError((error as Error).message.replaceAll('\n', ' '));
  }
}
