import { countOf, printable } from '@last-move/engine';
import { wrapProse } from '@last-move/terminal';
import { commonLength } from '../compare.ts';
import type { FailureReport, Findings } from './findings.ts';

const COLUMNS = 80;
const LABEL_WIDTH = 13;
const MOST_OUTPUT_LINES = 8;

const HEADLINES: Record<string, string> = {
  'wrong-text': 'Wrong text',
  crash: 'Crash',
  hang: 'Hang',
  flood: 'Endless output',
};

const WHITESPACE: Partial<Record<string, string>> = { ' ': '·', '\n': '↵', '\t': '→' };

/** Shows white space, and spells out whatever is not plain ASCII: the brief's text all is. */
function visible(text: string): string {
  return text.replace(
    /[^!-~]/gu,
    (character) =>
      WHITESPACE[character] ??
      `<U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}>`,
  );
}

function field(label: string, text: string): string {
  return `  ${label}`.padEnd(LABEL_WIDTH) + text.replaceAll('\n', `\n${' '.repeat(LABEL_WIDTH)}`);
}

function excerpt(output: string): string {
  const lines = output.trim().split(/\r?\n/).slice(0, MOST_OUTPUT_LINES);
  return lines.map((line) => printable(line.replaceAll('\t', '  ').slice(0, 200))).join('\n');
}

export function describeFailure(failure: FailureReport): string {
  const { level, kind, cases, args, answersRead, expected, printed, stderr } = failure;
  const answers = failure.input.trimEnd().split('\n');
  const caret = `${' '.repeat(commonLength(expected, printed))}^`;
  return [
    `${HEADLINES[kind]} at level ${level}, in ${countOf(cases.length, 'case')}`,
    field('Rule', wrapProse(failure.rule, COLUMNS - LABEL_WIDTH)),
    args.length > 0 && field('Arguments', args.join(' ')),
    field('Input', wrapProse(answers.join(' '), COLUMNS - LABEL_WIDTH)),
    field(
      'Where',
      answersRead === 0
        ? 'before any answer'
        : `after answer ${answersRead}, "${answers[answersRead - 1]}"`,
    ),
    field('Expected', visible(expected) || '(the end of the program)'),
    field('Printed', printed ? `${visible(printed)}\n${caret}` : '(nothing more)'),
    kind !== 'wrong-text' && field('Ending', failure.ending),
    kind === 'crash' && field('Stderr', excerpt(stderr) || '(nothing)'),
    field('Reproduce', printable(failure.reproduce)),
  ]
    .filter(Boolean)
    .join('\n');
}

export function textReport({ levels, problem, failures, notes }: Findings): string {
  const scores = Object.entries(levels).map(
    ([level, { passed, total }]) =>
      `Level ${level}: ${passed}/${total} ${passed === total ? 'passed' : 'FAILED'}`,
  );
  // One cause would otherwise be reported a dozen times.
  const shown = problem ? failures.slice(0, 1) : failures;
  const noteLines = notes.map(({ topic, message }) => `  ${topic}: ${message}`);
  return [
    scores.join('\n'),
    problem && wrapProse(printable(problem.message), COLUMNS),
    problem && excerpt(problem.output),
    ...shown.map(describeFailure),
    shown.length < failures.length &&
      'The other failures may have the same cause. --json lists them all.',
    notes.length > 0 &&
      ['Notes, not scored (the brief leaves these open):', ...noteLines].join('\n'),
  ]
    .filter(Boolean)
    .join('\n\n');
}

/** The one thing that a teacher should know first. */
export function headline({ problem, failures: [first] }: Findings): string {
  return problem?.message ?? (first ? `${HEADLINES[first.kind]}: ${first.rule}` : '');
}

export function classReport(all: Findings[]): string {
  const details = all
    .filter(({ passed, notes }) => !passed || notes.length > 0)
    .map((findings) => `== ${printable(findings.name)} ==\n\n${textReport(findings)}`);
  const rows = all.map(({ name, passed, levels, problem }) => {
    const scores = Object.values(levels).map((level) => `${level.passed}/${level.total}`.padEnd(9));
    return `${scores.join('')}${passed ? 'passed' : 'FAILED'}  ${printable(name)}${problem ? ` (${problem.kind})` : ''}`;
  });
  return [...details, ['Level 1  Level 2  Level 3  Result  Submission', ...rows].join('\n')].join(
    '\n\n',
  );
}
