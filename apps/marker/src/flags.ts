import { readFileSync, statSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { UsageError } from '@last-move/terminal';

// The marker's flags, and how they are told from the program that it is to mark.

export const DEFAULT_SECONDS = 4;
export const DEFAULT_WEIGHTS = '40,40,20';

type Flag<Type> = { type: Type; value?: string; help: string };
const takes = (value: string, help: string): Flag<'string'> => ({ type: 'string', value, help });
const toggle = (help: string): Flag<'boolean'> => ({ type: 'boolean', help });

const WHAT = {
  level: takes('N', 'Mark only levels 1 to N'),
  each: takes('PATH', 'A class: a folder, or the zip from a course site'),
  submission: takes('PATH', "One student's file, folder or zip"),
  build: takes('COMMAND', 'Build with this shell command before COMMAND is run'),
};
const REPORTS = {
  out: takes('DIR', 'Save marks and feedback here; a rerun marks only changes'),
  worksheet: takes('FILE', "Fill in a copy of Moodle's grading worksheet"),
  weights: takes('A,B,C', `The points for each level (default: ${DEFAULT_WEIGHTS})`),
  'slip-cost': takes('N', 'Grade the logic, and take off N for each wording slip'),
  json: toggle('Print the report as JSON'),
  csv: toggle('Print the report as CSV, with a row for each hand-in'),
  junit: toggle('Print the report as JUnit XML'),
  gradescope: toggle("Print Gradescope's results file"),
};
const VARIANT = {
  leap: toggle('Give February 29 days'),
  target: takes('DATE', 'End the game on this date, as in --target "25 Dec"'),
  last: takes('wins|loses', 'Whether the player who names the last date wins or loses'),
  messages: takes('FILE', "Expect the texts in this file in place of the brief's"),
  export: takes('DIR', 'Write a hand-out, with Check.java and the cases, here'),
};
const RUNNING = {
  timeout: takes('SECONDS', `The time limit for each run (default: ${DEFAULT_SECONDS})`),
  jobs: takes('N', 'How many runs at a time (default: one for each processor)'),
  typed: toggle('Send one answer at a time, not all at once'),
  wrap: takes('COMMAND', 'Use your own container as the sandbox; {} is the folder'),
  'no-sandbox': toggle('Mark with no sandbox, so a program can do whatever you can'),
  help: { ...toggle('Show this help (also -h)'), short: 'h' },
  version: toggle('Show the version'),
};
const FLAGS = { ...WHAT, ...REPORTS, ...VARIANT, ...RUNNING };

const helpOn = (flags: Record<string, Flag<string>>): string =>
  Object.entries(flags)
    .map(([name, { value = '', help }]) => `\n  --${`${name} ${value}`.padEnd(17)}${help}`)
    .join('');

export const USAGE = `Usage: days-marker [options] FILE
       days-marker [options] --each PATH | --submission PATH
       days-marker [options] [--] COMMAND [ARGS]`;

export const HELP = `${USAGE}

Marks Days of the Year programs at the brief's three levels.
  days-marker DaysOfTheYear.java             Check your own Java or Python
  days-marker -- ./days                      Check a program in any language
  days-marker --each class.zip --out marks   Mark a class

What to mark:${helpOn(WHAT)}

Grades and reports:${helpOn(REPORTS)}

A variant of the brief:${helpOn(VARIANT)}

Running:${helpOn(RUNNING)}

Exit status: 0 if every level passes, 1 if not, 2 if marking could not be done.`;

export type Arguments = ReturnType<typeof parseArgs<{ options: typeof FLAGS }>>['values'] & {
  command: string[];
  /** A source, zip or folder that was named with no flag. */
  program?: string;
};

function parsed(args: string[]): Arguments {
  try {
    const { values, positionals } = parseArgs({ args, options: FLAGS, allowPositionals: true });
    return { ...values, command: positionals };
  } catch (error) {
    throw new UsageError((error as Error).message.replaceAll('\n', ' '));
  }
}

/** A script that can run by itself, or a bare name that may be on the PATH, is a command. */
function isProgramPath(word: string): boolean {
  const hasFolder = /[\\/]|^\.+$/.test(word);
  const stats = statSync(word, { throwIfNoEntry: false });
  if (stats?.isDirectory()) return hasFolder;
  if (!/\.py$/i.test(word)) return /\.(java|zip)$/i.test(word);
  if (!stats) return hasFolder;
  const canRun = process.platform === 'win32' || (stats.mode & 0o111) !== 0;
  return !(hasFolder && canRun && readFileSync(word, 'latin1').startsWith('#!'));
}

export function splitArguments(args: string[]): Arguments {
  const { tokens } = parseArgs({ args, options: FLAGS, strict: false, tokens: true });
  const first = tokens.find(({ kind }) => kind !== 'option');
  if (first?.kind !== 'positional') return parsed(args);

  const after = tokens.filter(({ index }) => index > first.index);
  const areOurs = after.every((token) =>
    token.kind === 'option' ? Object.hasOwn(FLAGS, token.name) : token.kind === 'positional',
  );
  if (areOurs && isProgramPath(first.value)) {
    const all = parsed(args);
    const isAlone =
      all.command.length === 1 && (all.each ?? all.submission ?? all.build) === undefined;
    if (isAlone) return { ...all, command: [], program: first.value };
  }
  // PowerShell swallows `--`, so the first plain word ends the flags too.
  return { ...parsed(args.slice(0, first.index)), command: args.slice(first.index) };
}
