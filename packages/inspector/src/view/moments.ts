import { overviewEdge } from '../layout/overview.ts';
import { leavesOf, triggerOf, type OutlineEdge } from '../outline/outline.ts';
import type { Overview } from '../outline/overview.ts';
import { isStart, type Microstep, type Step, type WatchedActor } from '../trace/recorder.ts';

/** One row of the timeline: a microstep, with the event that it belongs to. */
export interface Moment extends Microstep {
  id: string;
  step: Step;
  /** The innermost active states. */
  leaves: string[];
  taken: OutlineEdge[];
  /** The row before, unless the actor had only just started. */
  previous: Moment | undefined;
}

/** The way that one event has taken so far. */
export interface Way {
  edges: string[];
  /** The states that it started from or entered, in order. */
  states: string[];
  /** The innermost of the states that are drawn as active. */
  active: string[];
}

export function momentsOf({ id, chart }: WatchedActor, steps: Step[]): Moment[] {
  const edges = new Map(chart?.outline.edges.map((edge) => [edge.id, edge]));
  const moments: Moment[] = [];
  for (const step of steps.filter(({ actorId }) => actorId === id)) {
    for (const [index, microstep] of step.microsteps.entries()) {
      moments.push({
        ...microstep,
        id: `moment-${step.id}-${index}`,
        step,
        leaves: microstep.value === undefined ? [] : leavesOf(microstep.value),
        taken: microstep.edges?.flatMap((edge) => edges.get(edge) ?? []) ?? [],
        previous: isStart(step) && index === 0 ? undefined : moments.at(-1),
      });
    }
  }
  return moments;
}

/** The moments that its event had made by then. */
export function soFar(moment: Moment): [Moment, ...Moment[]] {
  return moment.previous?.step === moment.step ? [...soFar(moment.previous), moment] : [moment];
}

/** XState makes no snapshot of an initial state that is left at once, but the transition names it. */
const leavesBefore = ({ previous, taken }: Moment): string[] =>
  previous?.leaves ?? taken.map(({ source }) => source);

const without = (ids: string[], others: string[]): string[] =>
  ids.filter((id) => !others.includes(id));

export function describeTransition(moment: Moment): string {
  const { leaves, edges, status, previous, step } = moment;
  const before = leavesBefore(moment);
  const [left, entered] = [without(before, leaves), without(leaves, before)];
  const where = leaves.join(', ') || 'the chart';
  if (leaves.length === 0 || status === 'error' || status === 'stopped') return status;
  if (left.length > 0) return `${left.join(', ')} → ${entered.join(', ')}`;
  if (!previous) return `${isStart(step) ? 'starts in' : 'in'} ${where}`;
  return `${edges?.length === 0 ? 'ignored' : 'stays'} in ${where}`;
}

export const describeTriggers = ({ taken }: Moment): string =>
  [...new Set(taken.map(triggerOf))].join(', ');

/** In a parallel chart, the way leaves out the regions in which nothing has moved. */
export function wayTo(moment: Moment): Way {
  const moments = soFar(moment);
  const states = moments.flatMap((each) => [
    ...without(leavesBefore(each), each.leaves),
    ...without(each.leaves, leavesBefore(each)),
  ]);
  return {
    edges: moments.flatMap(({ edges = [] }) => edges),
    states: states.filter((id, index) => id !== states[index - 1]),
    active: moment.leaves,
  };
}

/** The same way as it runs through an overview, which knows states only by name. */
export function wayThrough(overview: Overview, moment: Moment): Way {
  const drawn = (leaves: string[]): string[] =>
    leaves
      .flatMap((id) => id.split('.'))
      .filter((name) => overview.states.some((state) => state.name === name));
  const moments = soFar(moment);
  const states = drawn(leavesBefore(moments[0])).slice(-1);
  const edges: string[] = [];
  for (const each of moments) {
    const [before, now] = [drawn(leavesBefore(each)), drawn(each.leaves)];
    const entered = without(now, before);
    const sources = new Set([...states.slice(-1), ...without(before, now)]);
    for (const to of entered.slice(0, 1))
      for (const from of sources) edges.push(overviewEdge(from, to));
    states.push(...entered);
  }
  return { edges, states, active: drawn(moment.leaves) };
}
