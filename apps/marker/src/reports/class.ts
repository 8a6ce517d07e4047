import { countOf, printable } from '@last-move/engine/text';
import { sum } from '../common/lists.ts';
import type { Skipped } from '../hand-ins/class.ts';
import { isUngraded, totalOf, type Graded, type Marked } from '../marking/marks.ts';
import { fullMarks, rounded, type Grading } from '../marking/grade.ts';
import { checkByHandLine, paragraph, paragraphs, scoresOf, textReport } from './text.ts';

// A whole class, as its teacher reads it.

/** With `--out`, a longer table is left to the summary file. */
const MOST_ROWS_SHOWN = 20;

export const nameOf = ({ student, name }: Marked): string => student || name;

export function resultOf(marks: Graded): string {
  if (isUngraded(marks)) return 'ungraded';
  return marks.passed ? 'passed' : 'failed';
}

function rowOf(marks: Graded, levelCount: number): string[] {
  const { name, passed, levels, logic, problem, checkByHand, grade, isTeachersGrade } = marks;
  const exact = Array.from({ length: levelCount }, (_, index) => scoresOf(levels)[index] ?? '-');
  const scores = [...exact, `${totalOf(logic)}/${totalOf(logic, 'total')}`];
  const status = isTeachersGrade ? 'your grade' : checkByHand && 'check by hand';
  const remarks = [problem?.kind, status].filter(Boolean).join(', ');
  return [
    ...[...scores, passed ? 'passed' : 'FAILED'].map((cell) => (isUngraded(marks) ? '-' : cell)),
    `${grade ?? '-'}`,
    printable(name) + (remarks && ` (${remarks})`),
  ];
}

/** It has a column of grades only if it is told how grades are made. */
export function classTable(all: Graded[], grading?: Grading): string {
  const numbers = new Set(all.flatMap((marks) => Object.keys(marks.levels)));
  const levels = [...numbers].map((level) => `Level ${level}`);
  const header = [...levels, 'Logic', 'Result', 'Grade', 'Submission'];
  const lineOf = (cells: string[]): string =>
    cells
      .map((cell, index) => cell.padEnd(index < levels.length ? 9 : 8))
      .filter((_, index) => grading || header[index] !== 'Grade')
      .join('')
      .trimEnd();
  return [header, ...all.map((marks) => rowOf(marks, levels.length))].map(lineOf).join('\n');
}

/** Under exact marking one wrong letter can cost more than a deadlock, which a teacher may not want. */
function slipCostAdvice(all: Graded[], grading?: Grading): string {
  const hit = all.filter(
    ({ levels, logic, wording }) => wording.length > 0 && totalOf(logic) > totalOf(levels),
  );
  if (hit.length === 0 || grading?.slipCost !== undefined) return '';
  return paragraph(
    `${countOf(hit.length, 'hand-in')} lost marks for wording alone, in cases where the logic is right. To grade the logic and take off a few points for each wording slip, add --slip-cost, as in --slip-cost 5.`,
  );
}

/** The size and mean of the class, and what its teacher must still do. */
export function overview(all: Graded[], grading: Grading): string {
  const grades = all.flatMap(({ grade }) => grade ?? []);
  const passed = all.filter((marks) => marks.passed).length;
  const mean = `${rounded(sum(grades) / grades.length)}/${fullMarks(grading)}`;
  const doubts = all.flatMap((marks) => {
    const lines = [marks.isTeachersGrade ? '' : checkByHandLine(marks), marks.remark];
    return lines.flatMap((line) => (line ? paragraph(`${nameOf(marks)}: ${line}`) : []));
  });
  return paragraphs(
    `${countOf(all.length, 'hand-in')}, of which ${passed} passed every case.${grades.length > 0 ? ` The mean grade is ${mean}.` : ''}`,
    doubts.join('\n'),
    slipCostAdvice(all, grading),
  );
}

export function skippedLines(skipped: Skipped[]): string[] {
  return skipped.map(({ name, reason }) => printable(`Skipped "${name}": it ${reason}.`));
}

export function classReport(all: Graded[], grading?: Grading): string {
  const details = all
    .filter(({ passed, notes, ran }) => !passed || notes.length > 0 || ran?.source)
    .map((marks) => `== ${printable(marks.name)} ==\n\n${textReport(marks, grading)}`);
  return paragraphs(...details, slipCostAdvice(all, grading), classTable(all, grading));
}

export const shortClassReport = (all: Graded[], grading: Grading): string =>
  paragraphs(overview(all, grading), all.length <= MOST_ROWS_SHOWN && classTable(all, grading));
