import type { ELK, ElkExtendedEdge, ElkNode, ElkShape } from 'elkjs/lib/elk-api.js';
import {
  isWithin,
  outerTargetsOf,
  statesIn,
  type Outline,
  type OutlineEdge,
  type OutlineState,
} from '../outline/outline.ts';
import {
  DOT_RADIUS,
  sizeOfHeading,
  sizeOfLines,
  type Box,
  type Drawing,
  type DrawnArrow,
  type DrawnState,
  type Size,
} from './drawing.ts';
import { fitted, labelOf, notesOf } from './notes.ts';

// Lays out any chart with ELK. The caller brings ELK, which is several times the size of the web app.

/** A larger chart is shown as text. */
export const LIMITS = { states: 500, arrows: 1000 };
/** A chart of up to this many states is laid out both across and down, and the better fit is kept. */
const MAX_STATES_TRIED_TWICE = 45;

/** A window's width over its height. */
const WINDOW_SHAPE = 1.5;
const MARGIN = 10;

const OPTIONS = {
  'elk.algorithm': 'layered',
  'elk.layered.cycleBreaking.strategy': 'DEPTH_FIRST',
  'elk.layered.thoroughness': '2',
  'elk.spacing.nodeNode': '14',
  'elk.spacing.edgeNode': '10',
  'elk.spacing.edgeLabel': '2',
  'elk.layered.spacing.nodeNodeBetweenLayers': '14',
  'elk.layered.spacing.edgeNodeBetweenLayers': '12',
  'elk.layered.spacing.edgeEdgeBetweenLayers': '6',
};

/** Every transition from one state to another, drawn as one arrow. */
interface Route {
  source: string;
  target: string;
  edges: OutlineEdge[];
}

// ELK keeps properties that it does not know, so each shape carries what is to be drawn there.
interface Node extends ElkNode {
  state?: Omit<DrawnState, keyof Box>;
  children?: Node[];
  edges?: (ElkExtendedEdge & Pick<DrawnArrow, 'edges' | 'lines'>)[];
}

function routesOf(edges: OutlineEdge[]): Route[] {
  const routes = new Map<string, Route>();
  for (const edge of edges) {
    for (const target of outerTargetsOf(edge)) {
      const key = JSON.stringify([edge.source, target]);
      routes.set(key, {
        source: edge.source,
        target,
        edges: [...(routes.get(key)?.edges ?? []), edge],
      });
    }
  }
  return [...routes.values()];
}

const isInside = (end: string, { id }: OutlineState): boolean => end !== id && isWithin(end, id);

const hasEndIn = ({ source, target }: Route, state: OutlineState): boolean =>
  isInside(source, state) || isInside(target, state);

const isAllIn = ({ source, target }: Route, state: OutlineState): boolean =>
  isInside(source, state) && isInside(target, state);

function connection(
  { source, target, edges }: Route,
  from = `state ${source}`,
): Required<Node>['edges'][0] {
  const lines = edges.flatMap(labelOf);
  const label = {
    text: ' ',
    ...sizeOfLines(lines),
    layoutOptions: { 'elk.edgeLabels.inline': 'true' },
  };
  return {
    id: JSON.stringify([from, target]),
    sources: [from],
    targets: [`state ${target}`],
    labels: lines.length > 0 ? [label] : [],
    edges: edges.map(({ id }) => id),
    lines,
  };
}

/** `routes` are those with an end inside the state. */
function nodeOf(
  state: OutlineState,
  edges: OutlineEdge[],
  routes: Route[],
  isAcross: boolean,
): Node {
  const { id, type, isPassing, children } = state;
  const name = fitted(state.name);
  const notes = notesOf(
    state,
    edges.filter(({ source }) => source === id),
  );
  const heading = sizeOfHeading(name, notes);
  const node = { id: `state ${id}`, state: { id, name, type, isPassing, notes } };
  // A state grows until the arrows that meet it have room for their heads.
  const size = {
    'elk.nodeSize.constraints': 'PORTS MINIMUM_SIZE',
    'elk.nodeSize.minimum': `(${heading.width},${heading.height})`,
  };
  if (children.length === 0) return { ...node, layoutOptions: size };

  const own = routes.filter(
    (route) => isAllIn(route, state) && !children.some((child) => isAllIn(route, child)),
  );
  // An arrow that crosses a border needs both sides laid out together, and so in one direction.
  const isChild = (end: string): boolean => children.some((child) => child.id === end);
  const isCrossed =
    routes.some((route) => !isAllIn(route, state)) ||
    own.some(({ source, target }) => !isChild(source) || !isChild(target));
  // An arrow that comes down into a state would cross its name, so the name gets a column of its own.
  const isEntered = routes.some(({ source }) => !isInside(source, state));
  const left = isEntered && !isAcross ? heading.width : MARGIN;
  const initial = children.find(({ isInitial }) => isInitial);
  const dot = { id: `dot ${id}`, width: 2 * DOT_RADIUS, height: 2 * DOT_RADIUS };
  const inner = children.map((child) =>
    nodeOf(
      child,
      edges,
      routes.filter((route) => hasEndIn(route, child)),
      isAcross && isCrossed,
    ),
  );
  return {
    ...node,
    layoutOptions: {
      ...OPTIONS,
      ...size,
      // ELK takes this size on its side, in states that it lays out together and downwards.
      ...(isCrossed &&
        !isAcross && { 'elk.nodeSize.minimum': `(${heading.height},${heading.width})` }),
      'elk.hierarchyHandling': isCrossed ? 'INCLUDE_CHILDREN' : 'SEPARATE_CHILDREN',
      'elk.direction': isAcross ? 'RIGHT' : 'DOWN',
      'elk.padding': `[top=${heading.height + 4},left=${left},bottom=${MARGIN},right=${MARGIN}]`,
    },
    children: initial ? [dot, ...inner] : inner,
    edges: [
      ...(initial ? [connection({ source: id, target: initial.id, edges: [] }, dot.id)] : []),
      ...own.map((route) => connection(route)),
    ],
  };
}

function boxOf({ x = 0, y = 0, width = 0, height = 0 }: ElkShape): Box {
  return {
    x: Math.round(x),
    y: Math.round(y),
    width: Math.round(width),
    height: Math.round(height),
  };
}

const nodesIn = (node: Node): Node[] => [node, ...(node.children ?? []).flatMap(nodesIn)];

function readDrawing(root: Node): Drawing {
  const nodes = nodesIn(root);
  const arrows = nodes
    .flatMap(({ edges = [] }) => edges)
    .map(({ edges, lines, sections = [], labels: [label] = [] }) => ({
      edges,
      lines,
      label: label && boxOf(label),
      points: sections
        .flatMap(({ startPoint, bendPoints = [], endPoint }) => [
          startPoint,
          ...bendPoints,
          endPoint,
        ])
        .map(({ x, y }) => ({ x: Math.round(x), y: Math.round(y) })),
    }));
  const dots = nodes.filter(({ state }) => !state).map(boxOf);
  return {
    width: boxOf(root).width,
    height: boxOf(root).height,
    states: nodes.flatMap((node) => (node.state ? { ...node.state, ...boxOf(node) } : [])),
    initialDots: dots.map(({ x, y }) => ({ x: x + DOT_RADIUS, y: y + DOT_RADIUS })),
    arrows,
  };
}

export async function layOut({ root, edges }: Outline, elk: ELK): Promise<Drawing> {
  const [size, routes] = [statesIn(root).length - 1, routesOf(edges)];
  if (size > LIMITS.states || routes.length > LIMITS.arrows)
    throw new RangeError(
      `It has ${size} states and ${routes.length} arrows, and the limits are ${LIMITS.states} and ${LIMITS.arrows}.`,
    );
  const directions = size > MAX_STATES_TRIED_TWICE ? [false] : [false, true];
  const drawings = directions.map(async (isAcross) => {
    const { children: [placed] = [] } = await elk.layout<Node>({
      id: 'page',
      layoutOptions: {
        'elk.padding': '[]',
        'elk.json.edgeCoords': 'ROOT',
        'elk.json.shapeCoords': 'ROOT',
      },
      children: [nodeOf(root, edges, routes, isAcross)],
    });
    return readDrawing(placed as Node);
  });
  const overflow = ({ width, height }: Size): number => Math.max(width, height * WINDOW_SHAPE);
  return (await Promise.all(drawings)).reduce((a, b) => (overflow(b) < overflow(a) ? b : a));
}
