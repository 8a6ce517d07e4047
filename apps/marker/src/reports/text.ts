import { countOf, printable } from '@last-move/engine/text';
import { wrapProse } from '@last-move/terminal';
import { ODD_INPUT } from '../logic/odd-input.ts';
import { isUngraded, type FailureReport, type Graded, type Levels } from '../marking/marks.ts';
import { fullMarks, levelPoints, type Grading } from '../marking/grade.ts';

// The report on one program, as its student reads it.

export const COLUMNS = 80;
const LABEL_WIDTH = 13;
const MOST_OUTPUT_LINES = 8;

const WHITESPACE: Partial<Record<string, string>> = { ' ': '·', '\n': '↵', '\t': '→' };

/** Shows white space, and spells out whatever is not plain ASCII: the brief's text all is. */
export function visible(text: string): string {
  return text.replace(
    /[^!-~]/gu,
    (character) =>
      WHITESPACE[character] ??
      `<U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}>`,
  );
}

export const paragraph = (text: string): string => wrapProse(printable(text), COLUMNS);

/** A part that is empty is left out. */
type Part = string | false | null | undefined;
const rows = (...parts: Part[]): string => parts.filter(Boolean).join('\n');
export const paragraphs = (...parts: Part[]): string => parts.filter(Boolean).join('\n\n');

function field(label: string, text: string): string {
  return `  ${label}`.padEnd(LABEL_WIDTH) + text.replaceAll('\n', `\n${' '.repeat(LABEL_WIDTH)}`);
}

function excerpt(output: string): string {
  const lines = output.trim().split(/\r?\n/).slice(0, MOST_OUTPUT_LINES);
  return lines.map((line) => printable(line.replaceAll('\t', '  ').slice(0, 200))).join('\n');
}

/** A row for each printed line, with a caret under the first difference. */
function pointedAt(printed: string, column: number): string {
  const lines = printed.split(/(?<=\n)/).map(visible);
  const before = printed.slice(0, column).split('\n');
  const caret = `${' '.repeat(visible(before.at(-1) ?? '').length)}^`;
  return lines.toSpliced(before.length, 0, caret).join('\n');
}

export function describeFailure(failure: FailureReport): string {
  const { level, kind, cases, args, answersRead, expected, printed, column, isWording } = failure;
  const { ruleId, input } = failure;
  const answers = input.split('\n').slice(0, -1);
  const typed = answers.map((answer) => (/^\S+$/.test(answer) ? answer : `"${answer}"`));
  const wrapped = (text: string): string => wrapProse(printable(text), COLUMNS - LABEL_WIDTH);
  const scope = `level ${level}, ${countOf(cases.length, 'case')}${isWording ? ', wording only' : ''}`;
  const nothing = isWording ? '(nothing here)' : '(nothing more)';

  const when = ruleId === 'oneError' || ruleId === 'fewErrors' ? 'at or before' : 'after';
  const lastAnswer = `${when} answer ${answersRead}, "${answers[answersRead - 1]}"`;
  const difference = rows(
    // There are several ways to read odd input, so the answer that did the harm is not known.
    ruleId !== ODD_INPUT.id && field('Where', answersRead === 0 ? 'before any answer' : lastAnswer),
    field('Expected', visible(expected) || (isWording ? nothing : '(the end of the program)')),
    field('Printed', printed ? pointedAt(printed, column) : nothing),
  );
  return rows(
    paragraph(`${failure.title} (${scope})`),
    field('Why', wrapped(failure.rule)),
    failure.hint && field('Hint', wrapped(failure.hint)),
    args.length > 0 && field('Arguments', args.join(' ')),
    field('Input', wrapped(typed.join(' '))),
    (printed || ruleId !== ODD_INPUT.id) && difference,
    kind !== 'wrong-text' && field('Ending', failure.ending),
    (kind === 'crash' || ruleId === 'stderr') &&
      field('Stderr', excerpt(failure.stderr) || '(nothing)'),
    field('Reproduce', printable(failure.reproduce)),
    field('PowerShell', printable(failure.reproduceOnWindows)),
  );
}

function whatRan({ ran, problem, remark }: Graded): string {
  if (!ran?.source) return '';
  const { command, source, passedOver, leftOut } = ran;
  const mayNotHaveRun =
    problem?.kind === 'build' || problem?.kind === 'start' || problem?.kind === 'machine';
  const lines = [
    mayNotHaveRun ? `The program is in ${source}` : `Ran ${command.join(' ')}, from ${source}`,
  ];
  if (remark) lines.push(remark);
  if (passedOver.length > 0) lines.push(`Other programs, not counted: ${passedOver.join(', ')}`);
  return [...lines, ...leftOut.map((problem) => `Left out: ${problem}`)].map(printable).join('\n');
}

export const scoresOf = (levels: Levels): string[] =>
  Object.values(levels).map(({ passed, total }) => `${passed}/${total}`);

/** Says nothing where the logic marks would only repeat the exact ones. */
export function logicLine({ levels, logic, wording, checkByHand }: Graded): string {
  const scores = scoresOf(logic).join(', ');
  if (checkByHand?.part === 'logic') return `Logic: at least ${scores}`;
  if (wording.length === 0 && scores === scoresOf(levels).join(', ')) return '';
  const aside = wording.length > 0 ? countOf(wording.length, 'wording slip') : 'the lost input';
  return `Logic, leaving aside ${aside}: ${scores}`;
}

export function checkByHandLine({ checkByHand, isTeachersGrade }: Graded): string {
  if (!checkByHand || isTeachersGrade) return checkByHand?.reason ?? '';
  const what = checkByHand.part === 'all' ? 'Not graded' : 'Logic unclear';
  return `${what}: check by hand. ${checkByHand.reason}`;
}

function gradeLine(marks: Graded, grading: Grading): string {
  const [{ grade, wording, isTeachersGrade }, { slipCost = 0 }] = [marks, grading];
  const points = grade === null ? 'none' : `${grade}/${fullMarks(grading)}`;
  if (isTeachersGrade) return `Grade: ${points} (set by your teacher)`;
  if (grade === null && marks.checkByHand?.part === 'logic')
    return 'Grade: none until the logic is checked';
  const isDocked = grade !== null && slipCost > 0 && wording.length > 0;
  const basis = isDocked ? ` (the logic marks, less ${slipCost} for each slip)` : '';
  return `Grade: ${points}${basis}`;
}

function marksOf(marks: Graded, grading?: Grading): string {
  const scores = Object.entries(marks.levels).map(
    ([level, { passed, total }]) =>
      `Level ${level}: ${passed}/${total} ${passed === total ? 'passed' : 'FAILED'}`,
  );
  const isCapped = grading && levelPoints(marks, grading).some((level) => level.isCapped);
  const cap = isCapped && 'Level 3 includes level 2, so it earns no greater share of its points.';
  const hasPlayed = !isUngraded(marks) || marks.problem?.kind === 'fails-unseen-game';
  const earned = hasPlayed ? [...scores, logicLine(marks), cap] : [];
  return rows(...earned, grading && gradeLine(marks, grading));
}

/** It gives the grade only if it is told how grades are made. */
export function textReport(marks: Graded, grading?: Grading): string {
  const { problem, failures, notes } = marks;
  // One cause would otherwise be reported once for each level.
  const shown = problem?.kind === 'always-hangs' ? failures.slice(0, 1) : failures;
  const noteLines = notes.map(({ topic, message }) => `  ${topic}: ${message}`);
  return paragraphs(
    marksOf(marks, grading),
    paragraph(checkByHandLine(marks)),
    whatRan(marks),
    problem && !isUngraded(marks) && paragraph(problem.message),
    problem && excerpt(problem.output),
    ...shown.map(describeFailure),
    shown.length < failures.length &&
      'The other failures may have the same cause. --json lists them all.',
    notes.length > 0 &&
      ['Notes, which cost no marks (the brief leaves these open):', ...noteLines].join('\n'),
  );
}

/** The one thing that a teacher should know first. */
export function headline(marks: Graded): string {
  const { problem, failures } = marks;
  const [first] = failures;
  const mistake =
    first && `${first.title}${first.isWording ? ' (wording only)' : ''}. ${first.rule}`;
  return checkByHandLine(marks) || (problem?.message ?? mistake ?? marks.remark ?? '');
}
