import { printableJson } from '@last-move/engine/text';
import { isUngraded, type Graded, type Problem } from '../marking/marks.ts';
import { levelPoints, pointsOf, rounded, type Grading } from '../marking/grade.ts';
import { checkByHandLine, textReport } from './text.ts';

/** The student sees the cause of these at once, and can hand in again. */
const SCORED_ZERO: Problem['kind'][] = [
  'build',
  'no-program',
  'no-module',
  'crashes-at-start',
  'fails-unseen-game',
];

/** The overall score overrules the sum of the tests', so it alone bears the cost of slips. */
export function gradescopeReport(graded: Graded, grading: Grading): string {
  const isZero = graded.problem !== null && SCORED_ZERO.includes(graded.problem.kind);
  const marks = isZero ? { ...graded, checkByHand: null, grade: 0 } : graded;
  // A results file must have a score, so the only way to give none is to write no file.
  if (isUngraded(marks)) throw new Error(checkByHandLine(marks));
  const tests = levelPoints(marks, grading).map(({ passed, total, points }, index) => ({
    name: `Level ${index + 1}`,
    score: isZero ? 0 : rounded(points),
    max_score: grading.weights[index],
    output: `${passed} of ${total} cases passed.`,
    visibility: 'visible',
  }));
  const caveat = 'This score is provisional: it counts only the cases that are clear.\n\n';
  const output = (marks.grade === null ? caveat : '') + textReport(marks, grading);
  return printableJson({
    score: marks.grade ?? pointsOf(marks, grading),
    output,
    output_format: 'text',
    tests,
  });
}
