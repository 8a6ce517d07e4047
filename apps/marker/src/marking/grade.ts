import { sum } from '../common/lists.ts';
import { isUngraded, type Levels, type Marks } from './marks.ts';

export interface Grading {
  /** The points for each level that is marked. */
  weights: number[];
  /** If set, the grade follows the logic marks, less this much for each slip. */
  slipCost?: number;
}

type LevelPoints = Levels[1] & { points: number; isCapped: boolean };

export const rounded = (points: number): number => Math.round(points * 100) / 100;

export const fullMarks = ({ weights }: Grading): number => rounded(sum(weights));

/** The marks that the grade is based on, with the points that each level earns. */
export function levelPoints(marks: Marks, { weights, slipCost }: Grading): LevelPoints[] {
  const levels = Object.values(slipCost === undefined ? marks.levels : marks.logic);
  const shares = levels.map(({ passed, total }) => passed / total);
  return levels.map((level, index) => {
    // The brief's level 3 must meet all of level 2 as well.
    const [own = 0, most = 1] = [shares[index], index === 2 ? shares[1] : undefined];
    return { ...level, points: (weights[index] ?? 0) * Math.min(own, most), isCapped: own > most };
  });
}

/** Cases that the marker is unsure of earn nothing here. */
export function pointsOf(marks: Marks, grading: Grading): number {
  const earned = sum(levelPoints(marks, grading).map(({ points }) => points));
  return rounded(Math.max(0, earned - (grading.slipCost ?? 0) * marks.wording.length));
}

/** There is no grade while the marks that it would be based on must be checked by hand. */
export function gradeOf(marks: Marks, grading: Grading): number | null {
  const isInDoubt = grading.slipCost === undefined ? isUngraded(marks) : marks.checkByHand;
  // An earlier run on the same class may have marked fewer levels.
  const lacksLevels = Object.keys(marks.levels).length < grading.weights.length;
  return isInDoubt || lacksLevels ? null : pointsOf(marks, grading);
}
