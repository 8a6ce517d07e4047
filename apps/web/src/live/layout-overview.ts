import type { Outline, OutlineEdge, OutlineState } from '@last-move/engine/inspect';
import { handDrawnArrow, type DrawnState, type Route, type Sketch } from './drawing.ts';
import { OVERVIEW_STATES } from './overview.ts';

// The overview's arrows and their triggers are found in the real chart. Only their places are fixed.

const BOX = { width: 128, height: 44 };

const PLACES: Record<string, { x: number; y: number; width?: number; note: string }> = {
  prompting: { x: 14, y: 2, note: 'asks a question' },
  awaitingMove: { x: 212, y: 2, note: 'waits for input' },
  validating: { x: 212, y: 168, note: 'judges an answer' },
  won: { x: 14, y: 168, note: 'the game is over' },
  computerThinking: { x: 97, y: 256, width: 160, note: 'pauses, then moves' },
};

const ROUTES: Record<string, Route & { note?: string }> = {
  'prompting awaitingMove': { corners: [142, 12, 212, 12] },
  'awaitingMove prompting': { corners: [212, 36, 142, 36], label: [174, 54] },
  'awaitingMove validating': { corners: [312, 46, 312, 168], label: [310, 76] },
  'validating awaitingMove': { corners: [268, 168, 268, 46], label: [268, 132] },
  'validating prompting': { corners: [224, 168, 116, 46], label: [136, 82], note: 'accepted' },
  'awaitingMove won': { corners: [224, 46, 116, 168], label: [140, 134] },
  'validating won': { corners: [212, 186, 142, 186], label: [178, 199] },
  'won prompting': { corners: [54, 168, 54, 46], label: [56, 108], note: 'or rematch' },
  'awaitingMove computerThinking': {
    corners: [340, 24, 352, 24, 352, 286, 257, 286],
    label: [306, 276],
  },
  'validating computerThinking': { corners: [236, 212, 236, 256], label: [258, 232] },
  'won computerThinking': { corners: [130, 212, 130, 256] },
  'computerThinking won': { corners: [97, 266, 54, 266, 54, 212], label: [58, 238] },
  'computerThinking prompting': { corners: [97, 290, 2, 290, 2, 24, 14, 24], label: [49, 290] },
};

interface Way {
  from: string;
  to: string;
  edges: OutlineEdge[];
}

const flattened = (state: OutlineState): OutlineState[] => [
  state,
  ...state.children.flatMap(flattened),
];

const isTimer = ({ event }: OutlineEdge): boolean => event.startsWith('after ');

/** Every way from one of the overview's states to the next, through whatever states lie between. */
function waysIn({ root, edges }: Outline): Way[] {
  const states = new Map(flattened(root).map((state) => [state.id, state]));
  // An arrow is labelled by its first way, and the usual way out of the pause is its timer.
  const timersFirst = edges.toSorted((a, b) => Number(isTimer(b)) - Number(isTimer(a)));

  function exitsOf({ id, name, isFinal }: OutlineState): OutlineEdge[] {
    // A final state sets off its parent's `onDone`, and a waiting state hears its parents' events.
    const parent = id.slice(0, Math.max(0, id.lastIndexOf('.')));
    return timersFirst.filter(({ source, target, event }) => {
      if (event === 'onDone') return isFinal && source === parent;
      const isHeard = source === id || (name === 'awaitingMove' && id.startsWith(`${source}.`));
      return isHeard && target !== source;
    });
  }

  function follow(from: string, state: OutlineState | undefined, taken: OutlineEdge[]): Way[] {
    if (!state) return [];
    const hasMoved = taken.length > 0;
    if (hasMoved && OVERVIEW_STATES.includes(state.name))
      return [{ from, to: state.name, edges: taken }];
    const initial = hasMoved && state.children.find(({ isInitial }) => isInitial);
    if (initial) return follow(from, initial, taken);
    return exitsOf(state)
      .filter((edge) => !taken.includes(edge))
      .flatMap((edge) => follow(from, states.get(edge.target), [...taken, edge]));
  }

  return [...states.values()]
    .filter(({ name }) => OVERVIEW_STATES.includes(name))
    .flatMap((state) => follow(state.name, state, []));
}

/** The event that starts the first way, and the guard that decides it. */
function triggersOf(ways: Way[]): string[] {
  const { to, edges = [] } = ways[0] ?? {};
  const [first] = edges;
  const events = new Set(ways.map((way) => way.edges[0]?.event));
  const event = first?.event === 'always' ? undefined : first?.event;
  const isDecidedLast = to === 'won' || (to === 'computerThinking' && !event);
  const guard = isDecidedLast ? edges.at(-1)?.guard : !event && first?.guard;
  const hasOthers = !guard && events.size > 2;
  return [event && `${event}${hasOthers ? ' etc.' : ''}`, guard && `[${guard}]`].flatMap(
    (text) => text || [],
  );
}

export function layOutOverview(outline: Outline): Sketch {
  // Guards are not run here, so an undo seems able to lead from `won` straight back to it.
  const ways = waysIn(outline).filter(({ from, to }) => from !== to);
  const routeOf = ({ from, to }: Way): string => `${from} ${to}`;
  const arrows = [...new Set(ways.map(routeOf))].map((id) => {
    const route = ROUTES[id];
    if (!route)
      throw new Error(`The overview has no place for an arrow from ${id.replace(' ', ' to ')}.`);
    const triggers = triggersOf(ways.filter((way) => routeOf(way) === id));
    return handDrawnArrow(route, id, [...triggers, ...(route.note ? [route.note] : [])]);
  });
  const states = Object.entries(PLACES).map(([name, { note, ...place }]): DrawnState => ({
    ...BOX,
    ...place,
    id: name,
    name,
    prompt: undefined,
    entry: [],
    isInitial: false,
    isFinal: false,
    isParent: false,
    isPassing: flattened(outline.root).some((state) => state.name === name && state.isPassing),
    notes: [{ text: note }],
  }));
  return { width: 354, height: 302, states, arrows, initialDots: [] };
}
