import type { Box, Drawing, Point } from '../src/layout/drawing.ts';
import { sizeOfHeading } from '../src/layout/drawing.ts';

const overlap = (a: Box, b: Box) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

export const touches = (box: Box, { x, y }: Point) =>
  overlap(box, { x: x - 2, y: y - 2, width: 4, height: 4 });

/** Points along a line, a unit apart. */
const along = (points: Point[]) =>
  points.slice(1).flatMap((to, index) => {
    const from = points[index];
    const length = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y));
    return Array.from({ length }, (_, step) => ({
      x: from.x + ((to.x - from.x) * step) / length,
      y: from.y + ((to.y - from.y) * step) / length,
    }));
  });

const holds = ({ x, y, width, height }: Box, point: Point) =>
  point.x > x + 1 && point.x < x + width - 1 && point.y > y + 1 && point.y < y + height - 1;

/** Each piece of text that another covers, that sticks out, or that another's arrow runs through. */
export function coveredText({ states, arrows, width, height }: Drawing) {
  const texts = [
    ...states.map((state) => ({
      name: state.id,
      box: { ...state, ...sizeOfHeading(state.name, state.notes) },
      within: state as Box,
      arrow: undefined,
    })),
    ...arrows.flatMap((arrow) =>
      arrow.label
        ? {
            name: arrow.edges.join(),
            box: arrow.label,
            within: { x: 0, y: 0, width, height },
            arrow,
          }
        : [],
    ),
  ];
  const lines = arrows.map((arrow) => ({ arrow, points: along(arrow.points) }));
  return texts
    .filter(
      ({ box, within, arrow }) =>
        texts.some((other) => other.box !== box && overlap(other.box, box)) ||
        box.x + box.width > within.x + within.width + 1 ||
        lines.some(
          (line) => line.arrow !== arrow && line.points.some((point) => holds(box, point)),
        ),
    )
    .map(({ name }) => name);
}

export function crossings({ arrows }: Drawing) {
  const lines = arrows.map(({ points }) => along(points));
  const meet = (a: Point[], b: Point[]) =>
    a.some((p) => b.some((q) => Math.abs(p.x - q.x) + Math.abs(p.y - q.y) < 2));
  return arrows
    .filter((_, one) => lines.some((line, other) => other > one && meet(lines[one], line)))
    .map(({ edges }) => edges);
}
