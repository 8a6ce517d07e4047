import type { AnyMachineSnapshot, AnyStateMachine } from 'xstate';
import { getShortestPaths } from 'xstate/graph';
import type { Conversation, GameEvent } from '../chart/conversation.ts';

export interface Snapshot {
  context: Conversation;
}

/** The shortest way to one state. */
export interface Route {
  events: GameEvent[];
  context: Conversation;
  isFinal: boolean;
}

export function answer(text: string): GameEvent {
  return { type: 'ANSWER', text };
}

/** Leaves out the move log, which would make every path a state of its own. */
function stateKey({ context: { question, position, origin, record } }: Snapshot): string {
  return JSON.stringify([
    question,
    position,
    origin,
    record.moves.length,
    record.setup,
    record.seed,
  ]);
}

/** Every state that the answers can reach, nearest first. It follows one rematch and no more. */
export function routesFrom(
  start: Snapshot,
  chart: AnyStateMachine,
  answers: Record<string, string[]>,
): Route[] {
  const paths = getShortestPaths(chart, {
    fromState: start as AnyMachineSnapshot,
    serializeState: stateKey,
    events: ({ context: { question, record } }: Snapshot) =>
      (answers[question ?? ''] ?? [])
        .filter((text) => text !== 'yes' || record.seed === start.context.record.seed)
        .map(answer),
  });
  return paths
    .map(({ steps, state }) => ({
      // The first step is the starting state itself.
      events: steps.slice(1).map(({ event }) => event as GameEvent),
      context: (state as Snapshot).context,
      isFinal: state.status === 'done',
    }))
    .sort((a, b) => a.events.length - b.events.length);
}
