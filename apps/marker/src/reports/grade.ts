import { BRIEF_LEVELS, type BriefLevel } from '../cases/case.ts';

export interface Grading {
  /** The points for each level. */
  weights: number[];
  /** If set, the grade follows the logic marks, less this much for each slip. */
  slipCost?: number;
}

export type Levels = Record<BriefLevel, { passed: number; total: number }>;

export const rounded = (points: number): number => Math.round(points * 100) / 100;

const sum = (numbers: number[]): number => numbers.reduce((a, b) => a + b, 0);

export const fullMarks = ({ weights }: Grading): number => rounded(sum(weights));

export function pointsFor(level: BriefLevel, levels: Levels, { weights }: Grading): number {
  const { passed, total } = levels[level];
  return ((weights[level - 1] ?? 0) * passed) / total;
}

export function gradeOf(
  { levels, logic, wording }: { levels: Levels; logic: Levels; wording: unknown[] },
  grading: Grading,
): number {
  const { slipCost } = grading;
  const marks = slipCost === undefined ? levels : logic;
  const points = sum(BRIEF_LEVELS.map((level) => pointsFor(level, marks, grading)));
  return rounded(Math.max(0, points - (slipCost ?? 0) * wording.length));
}
