import type { AnyStateMachine, AnyStateNode, EventObject, TransitionDefinition } from 'xstate';

// A chart's definition as plain data. XState's own `toDirectedGraph` leaves out `always` edges.

type Transition = TransitionDefinition<object, EventObject>;

export interface OutlineState {
  /** The path from the root, such as `playing.day.validating`. The root's is empty. */
  id: string;
  name: string;
  /** The prompt, if the state is a question. */
  prompt: string | undefined;
  entry: string[];
  isInitial: boolean;
  isFinal: boolean;
  /** The chart never rests here, so subscribers never see it. */
  isPassing: boolean;
  children: OutlineState[];
}

export interface OutlineEdge {
  id: string;
  source: string;
  /** The source again, for a transition that only acts. */
  target: string;
  /** An event's type, `always`, `onDone`, or `after` with the name of a delay. */
  event: string;
  /** `else`, where it is taken once the guards listed before it have all failed. */
  guard: string | null;
  actions: string[];
  /** It does not leave its source. */
  isInternal: boolean;
}

export interface Outline {
  root: OutlineState;
  edges: OutlineEdge[];
}

function pathOf(node: AnyStateNode): string {
  return node.path.join('.');
}

/** A guard or an action by name, with its parameter unless that is a whole question. */
function nameOf(implementation: unknown): string {
  if (typeof implementation === 'function') {
    throw new TypeError('Name every guard and action: the live view shows the names.');
  }
  if (typeof implementation === 'string') return implementation;
  const { type, params } = implementation as { type: string; params: Record<string, string> };
  const [value, ...others] = Object.values(params);
  return others.length === 0 ? `${type} ${value}` : type;
}

/** Its place among the transitions that its state tries, in order, for the same event. */
function rankOf(transition: Transition): number {
  const { source, eventType } = transition;
  const rivals = eventType === '' ? source.always : source.transitions.get(eventType);
  return rivals?.indexOf(transition) ?? 0;
}

function eventOf({ eventType }: Transition): string {
  if (eventType.startsWith('xstate.after.')) return `after ${eventType.split('.')[2]}`;
  return eventType.startsWith('xstate.done.') ? 'onDone' : eventType || 'always';
}

export function edgeIdOf(transition: Transition): string {
  return `${pathOf(transition.source)}:${eventOf(transition)}:${rankOf(transition)}`;
}

function edgeOf(transition: Transition): OutlineEdge {
  const { guard, actions } = transition;
  const source = pathOf(transition.source);
  const target = pathOf(transition.target?.[0] ?? transition.source);
  const fallback = rankOf(transition) > 0 ? 'else' : null;
  return {
    id: edgeIdOf(transition),
    source,
    target,
    event: eventOf(transition),
    guard: guard === undefined ? fallback : nameOf(guard),
    actions: actions.map(nameOf),
    isInternal: `${target}.`.startsWith(`${source}.`),
  };
}

function childrenOf(node: AnyStateNode): AnyStateNode[] {
  return Object.values<AnyStateNode>(node.states);
}

function stateOf(node: AnyStateNode): OutlineState {
  const isFinal = node.type === 'final';
  const isLeftAtOnce = node.always?.some(({ guard }) => guard === undefined) ?? false;
  return {
    id: pathOf(node),
    name: node.key,
    prompt: node.description,
    // `node.entry` would also have the unnamed action with which XState starts a timer.
    entry: [node.config.entry ?? []].flat().map(nameOf),
    isInitial: node.parent?.config.initial === node.key,
    isFinal,
    isPassing: isLeftAtOnce || (isFinal && node.path.length > 1),
    children: childrenOf(node).map(stateOf),
  };
}

function edgesOf(node: AnyStateNode): OutlineEdge[] {
  const own = [...[...node.transitions.values()].flat(), ...(node.always ?? [])];
  return [...own.map(edgeOf), ...childrenOf(node).flatMap(edgesOf)];
}

export function outlineOf({ root }: AnyStateMachine): Outline {
  return { root: stateOf(root), edges: edgesOf(root) };
}

/** The transitions that leave any of these states. In our charts each leads to a sibling. */
export function edgesAmong(states: OutlineState[], edges: OutlineEdge[]): OutlineEdge[] {
  return edges.filter(
    ({ source, isInternal }) => !isInternal && states.some(({ id }) => id === source),
  );
}

/** What sets a transition off, in statechart notation: `ANSWER`, `always [isOver]`. */
export function triggerOf({ event, guard }: OutlineEdge): string {
  return guard ? `${event} [${guard}]` : event;
}
