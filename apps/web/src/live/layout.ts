import type { Game } from '@last-move/engine';
import {
  edgesAmong,
  outlineOf,
  triggerOf,
  type OutlineEdge,
  type OutlineState,
} from '@last-move/engine/inspect';
import ELK, { type ElkExtendedEdge, type ElkNode } from 'elkjs/lib/elk.bundled.js';
import {
  DOT_RADIUS,
  TYPE,
  widthOf,
  type Drawing,
  type Note,
  type Point,
  type Sketch,
} from './drawing.ts';
import { WATCHABLE_GAMES } from './games.ts';
import { layOutLoop } from './layout-loop.ts';
import { layOutOverview } from './layout-overview.ts';

// Runs when the app is built, never in the browser: ELK is four times the size of the whole app.
// States are laid out from the inside outwards, each in every direction, and the best fit is kept.

const LAPTOP = { width: 900, height: 640 };
const MARGIN = 10;
const PROMPT_COLUMNS = 37;
const DOT = 'initial';

const elk = new ELK();

const OPTIONS = {
  'elk.algorithm': 'layered',
  'elk.padding': '[top=0,left=0,bottom=0,right=0]',
  'elk.layered.cycleBreaking.strategy': 'DEPTH_FIRST',
  'elk.layered.nodePlacement.strategy': 'NETWORK_SIMPLEX',
  'elk.layered.compaction.postCompaction.strategy': 'LEFT',
  'elk.spacing.nodeNode': '14',
  'elk.spacing.edgeNode': '10',
  'elk.spacing.edgeLabel': '2',
  'elk.layered.spacing.nodeNodeBetweenLayers': '12',
  'elk.layered.spacing.edgeNodeBetweenLayers': '8',
  'elk.layered.spacing.edgeEdgeBetweenLayers': '6',
};

function moved({ states, initialDots, arrows, ...size }: Sketch, by: Partial<Point>): Sketch {
  const move = <Thing extends Point>(thing: Thing): Thing => ({
    ...thing,
    x: Math.round(thing.x + (by.x ?? 0)),
    y: Math.round(thing.y + (by.y ?? 0)),
  });
  return {
    ...size,
    states: states.map(move),
    initialDots: initialDots.map(move),
    arrows: arrows.map(({ points, label, lines }) => ({
      points: points.map(move),
      label: label && move(label),
      lines,
    })),
  };
}

function notesOf({ id, entry, prompt = '' }: OutlineState, edges: OutlineEdge[]): Note[] {
  const promptLines = prompt.match(new RegExp(`\\S.{0,${PROMPT_COLUMNS - 1}}(?= |$)`, 'g')) ?? [];
  return [
    ...promptLines.map((text) => ({ text, isPrompt: true })),
    // Announcing changes nothing, so it is left to the chart's text.
    ...entry
      .filter((action) => !action.startsWith('announce'))
      .map((action) => ({ text: `entry / ${action}` })),
    ...edges
      .filter(({ source, isInternal }) => source === id && isInternal)
      .map((edge) => {
        const effect =
          edge.target === id ? `/ ${edge.actions.at(-1)}` : `→ ${edge.target.slice(id.length)}`;
        return { text: `${triggerOf(edge)} ${effect}`, edge: edge.id };
      }),
  ];
}

/** A state's box, round its name, its notes and its contents. */
function framed(state: OutlineState, edges: OutlineEdge[], contents?: Sketch): Sketch {
  const { children: _, ...own } = state;
  const notes = notesOf(state, edges);
  const words = Math.max(
    widthOf([state.name], TYPE.nameSize),
    widthOf(
      notes.map(({ text }) => text),
      TYPE.noteSize,
    ),
  );
  const heading = TYPE.nameHeight + notes.length * TYPE.lineHeight + (notes.length > 0 ? 4 : 0);
  const width = Math.max(words + 2 * TYPE.padding, contents ? contents.width + 2 * MARGIN : 0);
  const height = heading + (contents ? contents.height + MARGIN : 0);
  const inside = contents && moved(contents, { x: (width - contents.width) / 2, y: heading });
  const box = { ...own, x: 0, y: 0, width, height, isParent: contents !== undefined, notes };
  return {
    initialDots: [],
    arrows: [],
    ...inside,
    width,
    height,
    states: [box, ...(inside?.states ?? [])],
  };
}

/** Places sibling states, and draws one arrow for all the transitions from one to another. */
async function arranged(parts: Sketch[], edges: OutlineEdge[], direction: string): Promise<Sketch> {
  const boxes = parts.flatMap(({ states: [box] }) => box ?? []);
  const routes = [...new Set(edges.map(({ source, target }) => `${source} ${target}`))];
  const linesOf = (route: string): { text: string; edge: string }[] =>
    edges
      .filter(({ source, target }) => `${source} ${target}` === route)
      .map((edge) => ({ text: triggerOf(edge).replace(/^always ?/, ''), edge: edge.id }));

  const initial = boxes.find(({ isInitial }) => isInitial)?.id;
  const connections = [`${DOT} ${initial}`, ...routes].map((route): ElkExtendedEdge => {
    const [source = '', target = ''] = route.split(' ');
    const texts = linesOf(route).flatMap(({ text }) => text || []);
    const label = {
      text: route,
      width: widthOf(texts, TYPE.noteSize),
      height: texts.length * TYPE.lineHeight,
      layoutOptions: { 'elk.edgeLabels.inline': 'true' },
    };
    return {
      id: route,
      sources: [source],
      targets: [target],
      labels: texts.length > 0 ? [label] : [],
    };
  });
  const dot = { id: DOT, width: 2 * DOT_RADIUS, height: 2 * DOT_RADIUS };
  const {
    width = 0,
    height = 0,
    children: [placedDot, ...placed] = [],
    edges: routed = [],
  } = await elk.layout<ElkNode>({
    id: 'siblings',
    layoutOptions: { ...OPTIONS, 'elk.direction': direction },
    children: [dot, ...boxes.map((box) => ({ id: box.id, width: box.width, height: box.height }))],
    edges: connections,
  });

  const inPlace = parts.map((part, index) => moved(part, placed[index] ?? {}));
  const arrows = routed.map(({ id, sections = [], labels: [label] = [] }) => ({
    points: sections.flatMap(({ startPoint, bendPoints = [], endPoint }) => [
      startPoint,
      ...bendPoints,
      endPoint,
    ]),
    label: label && {
      x: label.x ?? 0,
      y: label.y ?? 0,
      width: label.width ?? 0,
      height: label.height ?? 0,
    },
    lines: linesOf(id),
  }));
  return {
    width: Math.ceil(width),
    height: Math.ceil(height),
    states: inPlace.flatMap(({ states }) => states),
    initialDots: [
      { x: (placedDot?.x ?? 0) + DOT_RADIUS, y: (placedDot?.y ?? 0) + DOT_RADIUS },
      ...inPlace.flatMap(({ initialDots }) => initialDots),
    ],
    arrows: [...arrows, ...inPlace.flatMap((part) => part.arrows)],
  };
}

async function waysToDraw(state: OutlineState, edges: OutlineEdge[]): Promise<Sketch[]> {
  const { children, prompt } = state;
  const between = edgesAmong(children, edges);
  if (children.length === 0) return [framed(state, edges)];
  if (prompt !== undefined) return [framed(state, edges, layOutLoop(children, between))];

  const combinations = (
    await Promise.all(children.map((child) => waysToDraw(child, edges)))
  ).reduce<Sketch[][]>(
    (partial, ways) => partial.flatMap((parts) => ways.map((way) => [...parts, way])),
    [[]],
  );
  const arrangements = combinations.flatMap((parts) =>
    ['DOWN', 'RIGHT'].map((direction) => arranged(parts, between, direction)),
  );
  return (await Promise.all(arrangements)).map((contents) => framed(state, edges, contents));
}

async function layOut({ name, chart }: Game): Promise<Drawing> {
  const { root, edges } = outlineOf(chart);
  const overflow = ({ width, height }: Sketch): number =>
    Math.max(width / LAPTOP.width, height / LAPTOP.height);
  const best = (await waysToDraw(root, edges)).reduce((a, b) =>
    overflow(b) < overflow(a) ? b : a,
  );
  return { ...best, id: name, edges, overview: layOutOverview({ root, edges }) };
}

export function layOutCharts(): Promise<Drawing[]> {
  return Promise.all(WATCHABLE_GAMES.map(layOut));
}
