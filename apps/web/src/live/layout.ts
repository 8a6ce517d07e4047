import {
  CHARTS,
  outlineOf,
  type Outline,
  type OutlineEdge,
  type OutlineState,
} from '@last-move/engine';
import ELK, { type ElkExtendedEdge, type ElkNode, type ElkShape } from 'elkjs/lib/elk.bundled.js';
import { TYPE, triggerOf, type Box, type Drawing, type DrawnArrow, type Note } from './drawing.ts';

// Runs when the app is built, never in the browser: ELK is four times the size of the whole app.

const CHARACTER_WIDTH = 0.61;
const DOT = 12;
const MARGIN = 14;
const NARROWEST_CONTENTS = 190;

const SPACING = {
  'elk.spacing.nodeNode': '22',
  'elk.spacing.edgeNode': '14',
  'elk.spacing.edgeLabel': '3',
  'elk.layered.spacing.nodeNodeBetweenLayers': '12',
  'elk.layered.spacing.edgeNodeBetweenLayers': '12',
};

const ROOT_OPTIONS = {
  ...SPACING,
  'elk.algorithm': 'layered',
  'elk.direction': 'DOWN',
  'elk.hierarchyHandling': 'INCLUDE_CHILDREN',
  'elk.json.shapeCoords': 'ROOT',
  'elk.json.edgeCoords': 'ROOT',
};

const dotId = (state: OutlineState): string => `initial:${state.id}`;
const onlyActs = ({ source, target }: OutlineEdge): boolean => source === target;

function widthOf(lines: string[], fontSize: number): number {
  return Math.ceil(Math.max(0, ...lines.map((line) => line.length)) * fontSize * CHARACTER_WIDTH);
}

function flatten(states: OutlineState[]): OutlineState[] {
  return states.flatMap((state) => [state, ...flatten(state.children)]);
}

function notesOf({ id, entry }: OutlineState, edges: OutlineEdge[]): Note[] {
  const acting = edges.filter((edge) => edge.source === id && onlyActs(edge));
  return [
    ...entry.map((action, index) => ({ text: `${index === 0 ? 'entry' : '     '} / ${action}` })),
    ...acting.map((edge) => ({
      text: `${triggerOf(edge)} / ${edge.actions.join(', ')}`,
      edge: edge.id,
    })),
  ];
}

/**
 * ELK routes an edge that climbs out of a nested state the long way round. So it is given each
 * edge in the order of the definition, and the arrow is turned back afterwards.
 */
function climbs({ source, target }: OutlineEdge, { states }: Outline): boolean {
  const order = flatten(states).map(({ id }) => id);
  return order.indexOf(target) < order.indexOf(source);
}

function nodesOf(states: OutlineState[], edges: OutlineEdge[]): ElkNode[] {
  return states.flatMap((state) => {
    const notes = notesOf(state, edges).map(({ text }) => text);
    const width =
      2 * TYPE.padding +
      Math.max(widthOf([state.name], TYPE.nameSize), widthOf(notes, TYPE.noteSize));
    const height = TYPE.nameHeight + notes.length * TYPE.lineHeight + 5;
    // ELK sizes a parent by its children alone, so this widens it for its own text.
    const left = Math.max(MARGIN, width - NARROWEST_CONTENTS);
    const parent = {
      children: nodesOf(state.children, edges),
      layoutOptions: {
        ...SPACING,
        'elk.padding': `[top=${height + 4},left=${left},bottom=${MARGIN},right=${MARGIN}]`,
      },
    };
    return [
      ...(state.isInitial ? [{ id: dotId(state), width: DOT, height: DOT }] : []),
      { id: state.id, ...(state.children.length > 0 ? parent : { width, height }) },
    ];
  });
}

function connectionsOf(outline: Outline): ElkExtendedEdge[] {
  const { states, edges } = outline;
  const initial = flatten(states)
    .filter(({ isInitial }) => isInitial)
    .map((state) => ({
      id: `${dotId(state)}:arrow`,
      sources: [dotId(state)],
      targets: [state.id],
    }));
  const transitions = edges
    .filter((edge) => !onlyActs(edge))
    .map((edge) => {
      const text = triggerOf(edge);
      const size = { width: widthOf([text], TYPE.noteSize) + 8, height: TYPE.lineHeight + 4 };
      const label = { ...size, text, layoutOptions: { 'elk.edgeLabels.inline': 'true' } };
      const [from, to] = climbs(edge, outline)
        ? [edge.target, edge.source]
        : [edge.source, edge.target];
      return { id: edge.id, sources: [from], targets: [to], labels: [label] };
    });
  return [...initial, ...transitions];
}

function boxOf({ x = 0, y = 0, width = 0, height = 0 }: ElkShape): Box {
  return {
    x: Math.round(x),
    y: Math.round(y),
    width: Math.round(width),
    height: Math.round(height),
  };
}

function arrowOf(
  { id, sections = [], labels: [label] = [] }: ElkExtendedEdge,
  outline: Outline,
): DrawnArrow {
  const isTurned = outline.edges.some((edge) => edge.id === id && climbs(edge, outline));
  const points = sections.flatMap(({ startPoint, bendPoints = [], endPoint }) => [
    startPoint,
    ...bendPoints,
    endPoint,
  ]);
  return {
    id,
    points: (isTurned ? points.toReversed() : points).map(({ x, y }) => ({
      x: Math.round(x),
      y: Math.round(y),
    })),
    label: label && { ...boxOf(label), text: label.text ?? '' },
  };
}

async function layOut(outline: Outline): Promise<Drawing> {
  const { id, edges } = outline;
  const root = await new ELK().layout<ElkNode>({
    id,
    layoutOptions: ROOT_OPTIONS,
    children: nodesOf(outline.states, edges),
    edges: connectionsOf(outline),
  });
  const descendants = (node: ElkNode): ElkNode[] => [
    node,
    ...(node.children ?? []).flatMap(descendants),
  ];
  const boxes = new Map(descendants(root).map((node) => [node.id, boxOf(node)]));
  const boxAt = (nodeId: string): Box => boxes.get(nodeId) ?? boxOf({});
  const states = flatten(outline.states);

  return {
    id,
    width: boxAt(id).width,
    height: boxAt(id).height,
    states: states.map((state) => {
      const { children, ...own } = state;
      return {
        ...own,
        ...boxAt(state.id),
        isParent: children.length > 0,
        notes: notesOf(state, edges),
      };
    }),
    initialDots: states.filter(({ isInitial }) => isInitial).map((state) => boxAt(dotId(state))),
    arrows: (root.edges ?? []).map((edge) => arrowOf(edge, outline)),
    edges,
  };
}

export function layOutCharts(): Promise<Drawing[]> {
  return Promise.all(Object.values(CHARTS).map(outlineOf).map(layOut));
}
