import { availableParallelism } from 'node:os';
import { join, resolve } from 'node:path';
import { days } from '@last-move/engine/days';
import { quote } from '@last-move/engine/text';
import { UsageError, recordFrom, wholeNumberFlag } from '@last-move/terminal';
import type { Case } from './cases/case.ts';
import { parseMessages } from './cases/messages-file.ts';
import { scoredCases } from './cases/scored.ts';
import { readTextFile } from './common/decode.ts';
import { DEFAULT_SECONDS, DEFAULT_WEIGHTS, splitArguments, type Arguments } from './flags.ts';
import { refusePathsLeadingOut, shellWords } from './languages/command-paths.ts';
import type { Grading } from './marking/grade.ts';

const POINTS = /^\d{1,6}(\.\d+)?$/;

export interface Options extends Grading, Omit<Arguments, 'jobs' | 'wrap' | 'weights'> {
  cases: Case[];
  seconds: number;
  jobs: number;
  wrap: string[];
  /** Whether a grade was asked for, and so belongs in the text report. */
  wantsGrade: boolean;
}

function secondsFrom(timeout = `${DEFAULT_SECONDS}`): number {
  const seconds = Number(timeout);
  if (seconds > 0 && seconds <= 3600) return seconds;
  throw new UsageError(`--timeout must be a number of seconds, up to 3600, not ${quote(timeout)}.`);
}

/** PowerShell hands on `40,40,20` with spaces in place of its commas. */
function weightsFrom(level: number, typed = DEFAULT_WEIGHTS): number[] {
  const parts = typed.trim().split(/\s*[,:/\s]\s*/);
  const weights = parts.slice(0, level).map(Number);
  if (parts.length === 3 && parts.every((part) => POINTS.test(part)) && weights.some(Boolean)) {
    return weights;
  }
  throw new UsageError(
    `--weights must be the points for three levels, as in ${DEFAULT_WEIGHTS}, not ${quote(typed)}.`,
  );
}

function slipCostFrom(typed: string | undefined): number | undefined {
  if (typed === undefined) return undefined;
  if (POINTS.test(typed)) return Number(typed);
  throw new UsageError(`--slip-cost must be a number of points, not ${quote(typed)}.`);
}

function refuseConflicts(given: Arguments): void {
  const { each, submission, build, command, json, csv, junit, gradescope, out, worksheet } = given;
  const marked = [each, submission].filter((path) => path !== undefined);
  const conflicts = {
    'Choose one of --json, --csv, --junit and --gradescope.':
      [json, csv, junit, gradescope].filter(Boolean).length > 1,
    'Choose one of --each and --submission.': marked.length > 1,
    'Choose one of --wrap and --no-sandbox.': given.wrap !== undefined && given['no-sandbox'],
    '--gradescope is for one student: use --submission.': gradescope && each !== undefined,
    '--out needs the name of a folder.': out === '',
    '--worksheet needs the name of a file.': worksheet === '',
    '--out must not be the folder that is marked.':
      out && marked.some((path) => resolve(path) === resolve(out)),
    '--build needs a command to run: --build make -- ./days': build !== undefined && !command[0],
    '--worksheet needs a class: use --each.': worksheet !== undefined && marked.length === 0,
  };
  for (const [message, applies] of Object.entries(conflicts))
    if (applies) throw new UsageError(message);
}

export function readOptions(args: string[], tell: (notice: string) => void): Options {
  const given = splitArguments(args);
  refuseConflicts(given);
  const studentsFolder = given.each === undefined ? given.submission : join(given.each, 'student');
  if (studentsFolder !== undefined) {
    for (const words of [shellWords(given.build ?? ''), given.command])
      refusePathsLeadingOut(words, studentsFolder);
  }
  const { leap, target, last, messages, jobs, weights, 'slip-cost': slipCost } = given;
  const level = wholeNumberFlag('--level', given.level ?? '3', 1, 3);
  const { setup } = recordFrom(days, { leap: leap ? 'yes' : undefined, target, last });
  const texts =
    messages === undefined
      ? {}
      : readTextFile('--messages', messages, (text) => parseMessages(text, tell));
  return {
    ...given,
    jobs: jobs === undefined ? availableParallelism() : wholeNumberFlag('--jobs', jobs, 1, 256),
    seconds: secondsFrom(given.timeout),
    wrap: shellWords(given.wrap ?? ''),
    weights: weightsFrom(level, weights),
    slipCost: slipCostFrom(slipCost),
    wantsGrade: (weights ?? slipCost ?? given.out) !== undefined,
    cases: scoredCases({ setup, texts }, level),
  };
}
