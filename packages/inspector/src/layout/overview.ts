import { statesIn, type Outline } from '../outline/outline.ts';
import type { Overview } from '../outline/overview.ts';
import {
  sizeOfHeading,
  sizeOfLines,
  type Box,
  type Drawing,
  type DrawnArrow,
  type DrawnState,
  type Note,
  type Point,
  type Size,
} from './drawing.ts';

/** Two arrows that join the same states each keep this far to their own left. */
const LANE = 9;

export const overviewEdge = (from: string, to: string): string => `${from} → ${to}`;

const middleOf = ({ x, y, width, height }: Box): Point => ({ x: x + width / 2, y: y + height / 2 });

function boxAround([x, y]: [number, number], { width, height }: Size): Box {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

/** Where the line from a point inside a box towards another point leaves the box. */
function exitFrom(box: Box, from: Point, to: Point): Point {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const share = Math.min(
    Math.abs((box.x + (dx > 0 ? box.width : 0) - from.x) / dx),
    Math.abs((box.y + (dy > 0 ? box.height : 0) - from.y) / dy),
  );
  return { x: Math.round(from.x + dx * share), y: Math.round(from.y + dy * share) };
}

function arrowOf(arrow: Overview['arrows'][0], from: Box, to: Box, isTwoWay: boolean): DrawnArrow {
  const corners = arrow.corners?.map(([x, y]) => ({ x, y })) ?? [];
  const [a, b] = [middleOf(from), middleOf(to)];
  const length = Math.hypot(b.x - a.x, b.y - a.y);
  const left = isTwoWay ? { x: (b.y - a.y) / length, y: (a.x - b.x) / length } : { x: 0, y: 0 };
  const inLane = ({ x, y }: Point): Point => ({ x: x + left.x * LANE, y: y + left.y * LANE });
  const [start, end] = [inLane(a), inLane(b)];
  const points = [
    exitFrom(from, start, corners[0] ?? end),
    ...corners,
    exitFrom(to, end, corners.at(-1) ?? start),
  ];

  const edge = overviewEdge(arrow.from, arrow.to);
  const lines = arrow.label.map((text, index): Note => ({
    text,
    edge,
    look: index ? 'aside' : undefined,
  }));
  return { edges: [edge], points, lines, label: boxAround(arrow.at, sizeOfLines(lines)) };
}

export function drawOverview(overview: Overview, { root }: Outline): Drawing {
  const real = statesIn(root);
  const states = overview.states.map(({ name, note, at }): DrawnState => {
    const notes: Note[] = [{ text: note, look: 'aside' }];
    const box = boxAround(at, sizeOfHeading(name, notes));
    const isPassing = real.some((state) => state.name === name && state.isPassing);
    return { id: name, name, type: 'atomic', isPassing, notes, ...box };
  });
  const boxOf = (name: string): Box => states.find(({ id }) => id === name) as Box;
  const arrows = overview.arrows.map((arrow) => {
    const isTwoWay = overview.arrows.some(({ from, to }) => from === arrow.to && to === arrow.from);
    return arrowOf(arrow, boxOf(arrow.from), boxOf(arrow.to), isTwoWay);
  });
  const corners = [
    ...[...states, ...arrows.flatMap(({ label }) => label ?? [])].map(
      ({ x, y, width, height }) => ({ x: x + width, y: y + height }),
    ),
    ...arrows.flatMap(({ points }) => points),
  ];
  const reach = (axis: keyof Point): number =>
    Math.ceil(Math.max(...corners.map((corner) => corner[axis]))) + 3;
  return { width: reach('x'), height: reach('y'), states, arrows, initialDots: [] };
}
