import { printable } from '@last-move/engine/text';
import { stringify } from 'csv-stringify/sync';
import { BRIEF_LEVELS } from '../cases/case.ts';
import type { Grading } from '../marking/grade.ts';
import { isUngraded, type Graded, type Levels } from '../marking/marks.ts';
import { resultOf } from './class.ts';
import { headline } from './text.ts';

/** A level that was not marked has empty cells, and not a 0. */
const marksIn = (marks: Graded, part: 'levels' | 'logic'): Partial<Levels[1]>[] =>
  BRIEF_LEVELS.map((level) => (isUngraded(marks) ? undefined : marks[part][level]) ?? {});

function basisOf({ weights, slipCost }: Grading): string {
  const marks = slipCost === undefined ? 'exact marks' : `logic marks less ${slipCost} a slip`;
  return `${marks} weighted ${weights.join(' ')}`;
}

/** Passed and total have a column each, since a spreadsheet would read `3/12` as a date. */
export function csvReport(all: Graded[], grading: Grading): string {
  const columns = [
    'submission',
    ...BRIEF_LEVELS.flatMap((level) => [`level_${level}_passed`, `level_${level}_total`]),
    'result',
    'first_problem',
    'student',
    'student_id',
    'grade',
    ...BRIEF_LEVELS.map((level) => `logic_${level}_passed`),
    'wording_slips',
    'ran',
    'grade_basis',
  ];
  const rows = all.map((marks) => [
    printable(marks.name),
    ...marksIn(marks, 'levels').flatMap(({ passed, total }) => [passed, total]),
    resultOf(marks),
    printable(headline(marks)),
    printable(marks.student),
    printable(marks.studentId),
    marks.grade,
    ...marksIn(marks, 'logic').map(({ passed }) => passed),
    marks.wording.length,
    printable(marks.ran?.source ?? marks.ran?.command.join(' ') ?? ''),
    marks.isTeachersGrade ? `set by the teacher to ${marks.grade ?? 'none'}` : basisOf(grading),
  ]);
  // Some spreadsheets split at semicolons, or trim a cell before they look for a formula.
  return stringify(rows, { header: true, columns, escape_formulas: true, quoted_match: /[;]|^\s/ });
}
