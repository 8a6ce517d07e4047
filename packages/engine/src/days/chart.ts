import { createActor, setup } from 'xstate';
import type { Conversation, Fact, GameActor, GameEvent, Inspect } from '../chart/conversation.ts';
import { answerIn, arrivingAt, sharedActions, sharedGuards, update } from '../chart/shared.ts';
import { acceptMove, coaching, questionLoop, turnTaking, undo } from '../chart/states.ts';
import type { DaysRecord } from '../record.ts';
import { judgeDays } from './answers.ts';

export interface DaysInput {
  record: DaysRecord;
  /** The question that opens a turn: the brief's "day or month?", or simply a date. */
  firstQuestion: 'field' | 'date';
}

type DaysContext = Conversation<DaysRecord> & DaysInput;

export const daysChart = setup({
  types: {
    context: {} as DaysContext,
    input: {} as DaysInput,
    events: {} as GameEvent,
    emitted: {} as Fact<DaysRecord>,
  },
  guards: {
    ...sharedGuards,
    choseField: ({ context }) => context.verdict?.kind === 'field',
  },
  actions: {
    ...sharedActions<DaysContext>(),
    openTurn: update<DaysContext>(({ firstQuestion }) => ({ question: firstQuestion })),
    narrowQuestion: update<DaysContext>(({ verdict }) =>
      verdict?.kind === 'field' ? { question: verdict.field } : null,
    ),
    judgeAnswer: update<DaysContext>(({ question, position }, event) => ({
      verdict: question && judgeDays(question, position, answerIn(event)),
    })),
  },
}).createMachine({
  id: 'days',
  context: ({ input }) => ({
    ...input,
    ...arrivingAt(input.record),
    origin: 'opened',
    question: null,
  }),
  initial: 'starting',
  states: {
    ...turnTaking,
    playing: {
      entry: ['openTurn', 'announceTurn'],
      ...questionLoop(
        { guard: 'choseField', target: 'prompting', actions: 'narrowQuestion' },
        acceptMove,
      ),
      on: coaching,
    },
    // Not final, since a final state would ignore UNDO.
    won: { entry: ['stopAsking', 'announceWinner'], on: { UNDO: undo } },
  },
});

export function createDaysActor(input: DaysInput, inspect?: Inspect): GameActor<DaysRecord> {
  return createActor(daysChart, { input, inspect });
}
