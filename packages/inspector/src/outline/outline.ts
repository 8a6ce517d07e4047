import type { AnyStateMachine, AnyStateNode, StateValue } from 'xstate';
import { eventOf, nameOf, type Transition } from './names.ts';

// A chart's definition as plain data. XState's own `toDirectedGraph` leaves out `always` edges.

export interface OutlineState {
  /** The path from the root, such as `playing.day.validating`. The root's is empty. */
  id: string;
  name: string;
  type: AnyStateNode['type'];
  isInitial?: boolean;
  /** The chart never rests here, so subscribers never see it. */
  isPassing?: boolean;
  description?: string;
  /** What it does, in statechart notation: `entry / ask`, `invoke / fetchUser`. */
  deeds: string[];
  children: OutlineState[];
}

export interface OutlineEdge {
  id: string;
  source: string;
  /** None, for a transition that only acts. */
  targets: string[];
  event: string;
  /** The same event, as XState names it. It may end in a wildcard. */
  eventType: string;
  /** `else`, where it is taken once the guards listed before it have all failed. */
  guard: string | null;
  actions: string[];
}

export interface Outline {
  root: OutlineState;
  edges: OutlineEdge[];
}

/** A state's name may have a dot of its own, so ids use a look-alike in its place. */
const idOfPath = (path: string[]): string => path.map((key) => key.replaceAll('.', '․')).join('.');

/** Whether a state is the other one, or is nested in it. */
export function isWithin(id: string, outer: string): boolean {
  return outer === '' || `${id}.`.startsWith(`${outer}.`);
}

/** The innermost active states. There are several where the chart has parallel states. */
export function leavesOf(value: StateValue | undefined, path: string[] = []): string[] {
  if (typeof value === 'string') return [idOfPath([...path, value])];
  const leaves = Object.entries(value ?? {}).flatMap(([key, inner]) =>
    leavesOf(inner, [...path, key]),
  );
  return leaves.length > 0 ? leaves : [idOfPath(path)];
}

/** Its place among the transitions that its state tries, in order, for the same event. */
function rankOf(transition: Transition): number {
  const { source, eventType } = transition;
  const rivals = eventType === '' ? source.always : source.transitions.get(eventType);
  return rivals?.indexOf(transition) ?? 0;
}

export function edgeIdOf(transition: Transition): string {
  return `${idOfPath(transition.source.path)}:${transition.eventType}:${rankOf(transition)}`;
}

function edgeOf(transition: Transition): OutlineEdge {
  const { source, target = [], eventType, guard, actions } = transition;
  const fallback = rankOf(transition) > 0 ? 'else' : null;
  return {
    id: edgeIdOf(transition),
    source: idOfPath(source.path),
    targets: target.map(({ path }) => idOfPath(path)),
    event: eventOf(transition),
    eventType,
    guard: guard === undefined ? fallback : nameOf(guard),
    actions: actions.map(nameOf),
  };
}

function deedsOf({ config, invoke, type, history }: AnyStateNode): string[] {
  // `node.entry` would also have the action with which XState starts a timer.
  const actions = (['entry', 'exit'] as const).flatMap((key) =>
    [config[key] ?? []].flat().map((action) => `${key} / ${nameOf(action)}`),
  );
  const invoked = invoke.map(({ src }, index) => {
    const { id } = [config.invoke].flat()[index] ?? {};
    const name = typeof src === 'string' && !src.startsWith('xstate.') ? src : 'inline';
    return `invoke / ${name}${id && id !== name ? ` as ${id}` : ''}`;
  });
  return [
    ...(type === 'history' ? [`${history || 'shallow'} history`] : []),
    ...actions,
    ...invoked,
  ];
}

const childrenOf = (node: AnyStateNode): AnyStateNode[] => Object.values<AnyStateNode>(node.states);

function stateOf(node: AnyStateNode): OutlineState {
  const { path, key, type, parent, description, always = [] } = node;
  const endsItsParent =
    type === 'final' && parent?.transitions.has(`xstate.done.state.${parent.id}`);
  return {
    id: idOfPath(path),
    name: key,
    type,
    isInitial: parent?.type === 'compound' && parent.initial.target[0] === node,
    isPassing: endsItsParent || always.some(({ guard, target }) => target && !guard),
    description,
    deeds: deedsOf(node),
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

/** A state and all those nested in it, each before its children. */
export function statesIn(state: OutlineState): OutlineState[] {
  return [state, ...state.children.flatMap(statesIn)];
}

/** The targets that an arrow can point at: those that are neither inside its source nor round it. */
export function outerTargetsOf({ source, targets }: OutlineEdge): string[] {
  return targets.filter((target) => !isWithin(target, source) && !isWithin(source, target));
}

/** What sets a transition off, in statechart notation: `ANSWER`, `always [isOver]`. */
export function triggerOf({ event, guard }: OutlineEdge): string {
  return guard ? `${event} [${guard}]` : event;
}
