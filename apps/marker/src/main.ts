import { join } from 'node:path';
import { printable, printableJson } from '@last-move/engine';
import { EXIT_USAGE, UsageError, version } from '@last-move/terminal';
import type { Case } from './cases/case.ts';
import { scoredCases } from './cases/scored.ts';
import { exportCases } from './export.ts';
import { HELP, USAGE, readOptions, type Options } from './options.ts';
import { csvReport } from './reports/csv.ts';
import { findingsOf } from './reports/findings.ts';
import { junitReport } from './reports/junit.ts';
import { classReport, textReport } from './reports/text.ts';
import { hasFullMarks, markSubmission, subFolders, type Submission } from './submissions.ts';

const CLEAR_LINE = '\r\u001b[K';

function showProgress(text: string): void {
  const { isTTY, columns } = process.stderr;
  if (isTTY) process.stderr.write(CLEAR_LINE + printable(text).slice(0, (columns || 80) - 1));
}

async function markAll(options: Options, cases: Case[]): Promise<Submission[]> {
  const { command, each, seconds, jobs } = options;
  const names = each === undefined ? [command.join(' ')] : subFolders(each);
  const submissions: Submission[] = [];
  for (const [index, name] of names.entries()) {
    const folder = each === undefined ? '.' : join(each, name);
    const program = { command, folder, seconds, isTyped: options.typed ?? false };
    const which = each === undefined ? '' : ` (${index + 1} of ${names.length}: ${name})`;
    const onProgress = (done: number): void =>
      showProgress(`Marking: ${done}/${cases.length} cases${which}`);
    onProgress(0);
    submissions.push(
      await markSubmission(name, program, options.build, { cases, jobs, onProgress }),
    );
  }
  showProgress('');
  return submissions;
}

function report(submissions: Submission[], { format, each }: Options): string {
  const all = submissions.map(findingsOf);
  const only = each === undefined ? all[0] : undefined;
  switch (format) {
    case 'json':
      return printableJson(only ?? { submissions: all });
    case 'csv':
      return csvReport(all);
    case 'junit':
      return junitReport(submissions);
    case 'text':
      return `${only ? textReport(only) : classReport(all)}\n`;
  }
}

async function obey(options: Options): Promise<number> {
  if (options.help || options.version) {
    console.log(options.help ? HELP : version);
    return 0;
  }
  const cases = scoredCases();
  if (options.export !== undefined) {
    exportCases(cases, options.export);
    console.error(`Wrote ${cases.length} cases to ${printable(options.export)}.`);
    if (options.command.length === 0) return 0;
  }
  if (options.command.length === 0) throw new UsageError('Name the command to mark, after --.');

  const submissions = await markAll(options, cases);
  if (submissions.every(({ obstacle }) => obstacle?.kind === 'start')) {
    throw new Error(submissions[0]?.obstacle?.message);
  }
  process.stdout.write(report(submissions, options));
  return submissions.every(hasFullMarks) ? 0 : 1;
}

/** Resolves to the exit status. */
export async function main(args: string[]): Promise<number> {
  try {
    return await obey(readOptions(args));
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    console.error(`days-marker: ${printable(error.message)}`);
    if (error instanceof UsageError) console.error(USAGE);
    return EXIT_USAGE;
  }
}
