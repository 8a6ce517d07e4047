import type {
  AnyActor,
  AnyEventObject,
  AnyMachineSnapshot,
  AnyStateMachine,
  InspectionEvent,
} from 'xstate';
import { chartAsJson } from '../outline/export.ts';
import { outlineOf } from '../outline/outline.ts';
import type { Overview } from '../outline/overview.ts';
import { withMicrosteps, type StepEvent } from './microsteps.ts';
import type { Chart, Recorder, WatchedActor, Words } from './recorder.ts';
import { MAX_MICROSTEPS, microstepOf, stepOf, type SeenSnapshot } from './steps.ts';

/** What only the author of a chart can say of it. Its actors, one after another, share a timeline. */
export interface Guide {
  overview: Overview;
  wordsFor(snapshot: AnyMachineSnapshot, event: AnyEventObject): Words;
}

/** Makes the `inspect` option for `createActor`. It records that actor and all its children. */
export function createTracer(recorder: Recorder, guide?: Guide): (event: InspectionEvent) => void {
  const charts = new WeakMap<AnyStateMachine, Chart>();
  const actors = new WeakMap<AnyActor, WatchedActor>();
  let passing: SeenSnapshot[] = [];
  /** Each actor that has been sent an event, and has made no snapshot since. */
  const unanswered = new Map<AnyActor, AnyEventObject>();
  let isCheckDue = false;

  function chartOf(machine: AnyStateMachine): Chart {
    const chart = charts.get(machine) ?? {
      outline: outlineOf(machine),
      ...(guide && { overview: guide.overview, config: chartAsJson(machine) }),
    };
    charts.set(machine, chart);
    return chart;
  }

  function watched(actor: AnyActor): WatchedActor {
    const known = actors.get(actor);
    if (known) return known;
    const { id, sessionId, src, _parent } = actor;
    const machine = 'root' in actor.logic ? (actor.logic as AnyStateMachine) : undefined;
    const parentId = _parent && watched(_parent as AnyActor).id;
    const kind = typeof src === 'string' && !src.startsWith('xstate.') ? src : machine?.config.id;
    // XState makes up an id for an actor that has none: `x:7`, or `0.order.paying` if it is invoked.
    const isUnnamed = kind && (id === sessionId || /^\d+\./.test(id));
    const made = {
      id: parentId ? `${parentId}/${id}` : guide && kind ? kind : sessionId,
      name: isUnnamed ? `${kind}${parentId && id === sessionId ? ` ${id}` : ''}` : id,
      parentId,
      chart: machine && chartOf(machine),
    };
    actors.set(actor, made);
    return made;
  }

  function record(actor: AnyActor, event: AnyEventObject, snapshots: SeenSnapshot[]): void {
    const microsteps = snapshots.slice(-MAX_MICROSTEPS).map((snapshot) => ({
      ...microstepOf(snapshot),
      words: guide?.wordsFor(snapshot as AnyMachineSnapshot, event),
    }));
    recorder.add(watched(actor), stepOf(event, microsteps));
  }

  /** An actor whose guard or action throws makes no snapshot, so the tracer has to go and look. */
  const recordFailures = safely(() => {
    const waiting = [...unanswered];
    unanswered.clear();
    isCheckDue = false;
    for (const [actor, event] of waiting) {
      const snapshot = actor.getSnapshot() as SeenSnapshot;
      if (snapshot.status === 'error') record(actor, event, [snapshot]);
    }
  });

  function hear(inspection: StepEvent): void {
    const actor = inspection.actorRef as AnyActor;
    if (inspection.type === '@xstate.event') {
      unanswered.set(actor, inspection.event);
      if (!isCheckDue) void Promise.resolve().then(recordFailures);
      isCheckDue = true;
    }
    if (inspection.type !== '@xstate.snapshot') return;
    passing.push(inspection.snapshot);
    if ('isPassing' in inspection && inspection.isPassing) return;
    const snapshots = passing;
    passing = [];
    unanswered.delete(actor);
    record(actor, inspection.event, snapshots);
  }

  return safely(withMicrosteps(hear));
}

/** A fault in the inspector costs a step of the trace, and never reaches the program. */
function safely<Argument = void>(job: (argument: Argument) => void): (argument: Argument) => void {
  return (argument) => {
    try {
      job(argument);
    } catch {
      // There is nobody to tell: the program's output is its own.
    }
  };
}
