import type { AnyStateMachine, AnyStateNode, EventObject, TransitionDefinition } from 'xstate';

// A chart's definition as plain data. XState's own `toDirectedGraph` leaves out `always` edges.

type Transition = TransitionDefinition<object, EventObject>;

export interface OutlineState {
  /** The path from the root, such as `playing.validating`. */
  id: string;
  name: string;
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
  /** Null for an `always` edge. */
  event: string | null;
  guard: string | null;
  /** Taken when the guards listed before it have all failed. */
  isFallback: boolean;
  actions: string[];
}

export interface Outline {
  id: string;
  states: OutlineState[];
  edges: OutlineEdge[];
}

function pathOf(node: AnyStateNode): string {
  return node.path.join('.');
}

function nameOf(implementation: unknown): string {
  if (typeof implementation === 'string') return implementation;
  throw new TypeError('Name every guard and action: the live view shows the names.');
}

/** Its place among the transitions that its state tries, in order, for the same event. */
function rankOf(transition: Transition): number {
  const { source, eventType } = transition;
  const rivals = eventType === '' ? source.always : source.transitions.get(eventType);
  return rivals?.indexOf(transition) ?? 0;
}

export function edgeIdOf(transition: Transition): string {
  const { source, eventType } = transition;
  return `${pathOf(source)}:${eventType || 'always'}:${rankOf(transition)}`;
}

function edgeOf(transition: Transition): OutlineEdge {
  const { source, target, eventType, guard, actions } = transition;
  return {
    id: edgeIdOf(transition),
    source: pathOf(source),
    target: pathOf(target?.[0] ?? source),
    event: eventType || null,
    guard: guard === undefined ? null : nameOf(guard),
    isFallback: guard === undefined && rankOf(transition) > 0,
    actions: actions.map(nameOf),
  };
}

function childrenOf(node: AnyStateNode): AnyStateNode[] {
  return Object.values<AnyStateNode>(node.states);
}

function stateOf(node: AnyStateNode): OutlineState {
  return {
    id: pathOf(node),
    name: node.key,
    entry: node.entry.map(nameOf),
    isInitial: node.parent?.config.initial === node.key,
    isFinal: node.type === 'final',
    isPassing: node.always?.some(({ guard }) => guard === undefined) ?? false,
    children: childrenOf(node).map(stateOf),
  };
}

function edgesOf(node: AnyStateNode): OutlineEdge[] {
  const own = [...[...node.transitions.values()].flat(), ...(node.always ?? [])];
  return [...own.map(edgeOf), ...childrenOf(node).flatMap(edgesOf)];
}

export function outlineOf({ id, root }: AnyStateMachine): Outline {
  return { id, states: childrenOf(root).map(stateOf), edges: edgesOf(root) };
}
