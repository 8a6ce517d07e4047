import { createMachine, type AnyEventObject } from 'xstate';
import { isWithin, leavesOf, outlineOf, type OutlineEdge } from '../outline/outline.ts';
import type { Microstep, Recorder, WatchedActor } from './recorder.ts';
import { MAX_MICROSTEPS, microstepOf, stepOf, type SeenSnapshot } from './steps.ts';

// Reads the messages of `createBrowserInspector`, from `@statelyai/inspect` 0.7.

type Report = { sessionId: string } & (
  | { type: '@xstate.actor'; name?: string; parentId?: string; definition?: string }
  | { type: '@xstate.snapshot'; event: AnyEventObject; snapshot: SeenSnapshot }
  | { type: '@xstate.event' }
);

/** The library sends a string in place of any report that it cannot write as JSON. */
export type StatelyMessage = Report | string;

const NOT_SENT =
  "Stately's library could not send this chart. Give createBrowserInspector the option serializationDepthLimit: 50. If the context holds a BigInt, also give it a sanitizeContext function that turns that into a string.";
const CUT_SHORT =
  "Stately's library cut this chart short. Give createBrowserInspector the option serializationDepthLimit: 50.";
const NOT_KEPT =
  "Stately's library keeps only its latest messages, and this chart is no longer among them. Reload your app, or give createBrowserInspector a larger maxDeferredEvents, such as 10000.";

/** What the library leaves in place of data that is nested too deeply. */
const CUT_MARK = /"\[(Object|Array)\]"/;

/** Only what is drawn counts. An invoked chart comes in a message of its own. */
function isCutShort(state: unknown): boolean {
  if (typeof state !== 'object') return true;
  const { states = {}, invoke = [], ...own } = state as Record<string, unknown>;
  const unseen = { context: 0, meta: 0, src: 0, input: 0, output: 0 };
  const drawn = [own, invoke]
    .flat()
    .map((part) => (typeof part === 'object' ? { ...part, ...unseen } : part));
  return CUT_MARK.test(JSON.stringify(drawn)) || Object.values(states as object).some(isCutShort);
}

function readChart(definition: string): Pick<WatchedActor, 'chart' | 'problem'> {
  const config = JSON.parse(definition) as object;
  const problem = isCutShort(config) ? CUT_SHORT : undefined;
  try {
    return { chart: { outline: outlineOf(createMachine(config)) }, problem };
  } catch (error) {
    return { problem: problem ?? `This chart cannot be read. ${String(error)}` };
  }
}

/** The messages name no transition, so one is shown only where no other could have been taken. */
function edgesTaken(edges: OutlineEdge[], type: string, before: Microstep): string[] | undefined {
  const active = leavesOf(before.value);
  const [only, another] = edges.filter(
    ({ source, eventType }) =>
      active.some((id) => isWithin(id, source)) &&
      (eventType === type || (eventType.endsWith('*') && type.startsWith(eventType.slice(0, -2)))),
  );
  return only && !another && !only.guard ? [only.id] : undefined;
}

interface Session {
  actor: WatchedActor;
  definition?: string;
  last?: Microstep;
  passing: Microstep[];
}

export function createStatelyReader(recorder: Recorder): (message: StatelyMessage) => void {
  /** Only running actors are kept. */
  const sessions = new Map<string, Session>();
  /** Spawned actors mostly come in runs of one kind, which share a chart. */
  let latest: { definition?: string } & ReturnType<typeof readChart> = {};
  let whyMissing = NOT_KEPT;

  function withChart({ actor, definition }: Session): WatchedActor {
    if (definition === undefined) return { ...actor, problem: whyMissing };
    if (definition !== latest.definition) latest = { definition, ...readChart(definition) };
    return { ...actor, chart: latest.chart, problem: latest.problem };
  }

  return (message) => {
    if (typeof message === 'string') {
      if (message.startsWith('[unable to serialize')) whyMissing = NOT_SENT;
      return;
    }
    const { sessionId } = message;
    if (message.type === '@xstate.actor') {
      const { name = sessionId, parentId, definition } = message;
      sessions.set(sessionId, {
        actor: { id: sessionId, name, parentId },
        definition,
        passing: [],
      });
    }
    if (message.type !== '@xstate.snapshot') return;

    const { event, snapshot } = message;
    const session = sessions.get(sessionId) ?? {
      actor: { id: sessionId, name: sessionId },
      passing: [],
    };
    sessions.set(sessionId, session);
    // Only a snapshot tells a machine from another kind of actor.
    if (!session.last && snapshot.value !== undefined) session.actor = withChart(session);
    const { actor, last, passing } = session;
    const microstep = microstepOf(snapshot);
    if (actor.chart && last)
      microstep.edges ??= edgesTaken(actor.chart.outline.edges, event.type, last);
    session.last = microstep;
    passing.push(microstep);
    if (snapshot.microstep?.isPassing) return;
    recorder.add(actor, stepOf(event, passing.splice(0).slice(-MAX_MICROSTEPS)));
    if (snapshot.status !== 'active') sessions.delete(sessionId);
  };
}
