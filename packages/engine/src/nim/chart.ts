import { createActor, setup } from 'xstate';
import { roll } from '../chance.ts';
import type {
  Conversation,
  Fact,
  GameActor,
  GameEvent,
  Inspect,
  Score,
} from '../chart/conversation.ts';
import {
  announce,
  answerIn,
  arrivingAt,
  sharedActions,
  sharedGuards,
  update,
} from '../chart/shared.ts';
import { acceptMove, coaching, questionLoop, turnTaking, undo } from '../chart/states.ts';
import { humanHasMoved, newNimRecord, restarted, type NimRecord } from '../record.ts';
import { NO_SCORE, scoreAfter } from '../records/scores.ts';
import { judgeNim } from './answers.ts';
import type { NimSetup } from './rules.ts';

export interface NimInput {
  record: NimRecord;
  /** The score of the games before this one. */
  earlierScore?: Score;
}

export interface NimContext extends Conversation<NimRecord> {
  earlierScore: Score;
  /** The menu's answers so far. They take effect together. */
  draft: Partial<NimSetup>;
}

/** The menu opens once a game, and only before the human's first toss. */
export function optionsOpen({ origin, record }: Pick<NimContext, 'origin' | 'record'>): boolean {
  return origin !== 'options' && !humanHasMoved(record);
}

export const nimChart = setup({
  types: {
    context: {} as NimContext,
    input: {} as NimInput,
    events: {} as GameEvent,
    emitted: {} as Fact<NimRecord>,
  },
  guards: {
    ...sharedGuards,
    wantsOptions: ({ context }) => context.verdict?.kind === 'options',
    hasMoreOptions: ({ context }) => context.question !== 'level',
    wantsRematch: ({ context: { verdict } }) => verdict?.kind === 'again' && verdict.wanted,
  },
  actions: {
    ...sharedActions<NimContext>(),
    judgeAnswer: update<NimContext>((context, event) => {
      const { question, position } = context;
      const table = { ...position, optionsOpen: optionsOpen(context) };
      return { verdict: question && judgeNim(question, table, answerIn(event)) };
    }),
    openTurn: update<NimContext>(() => ({ question: 'toss', verdict: null })),
    openMenu: update<NimContext>(() => ({ question: 'skulls', draft: {} })),
    noteOption: update<NimContext>(({ verdict, draft }) =>
      verdict?.kind === 'option' ? { draft: { ...draft, ...verdict.change } } : null,
    ),
    nextOption: update<NimContext>(({ question }) => ({
      question: question === 'skulls' ? 'first' : 'level',
    })),
    applyOptions: update<NimContext>(({ record, draft }) => ({
      ...arrivingAt(newNimRecord({ ...record.setup, ...draft }, record.seed)),
      origin: 'options',
    })),
    announceScore: announce<NimContext>(({ earlierScore, record }) => ({
      type: 'scored',
      score: scoreAfter(earlierScore, record),
    })),
    offerRematch: update<NimContext>(() => ({ question: 'again' })),
    startRematch: update<NimContext>(({ record, earlierScore }) => ({
      ...arrivingAt(restarted(record, roll({ seed: record.seed, purpose: 'rematch', counter: 0 }))),
      earlierScore: scoreAfter(earlierScore, record),
      origin: 'rematch',
    })),
    sayFarewell: announce<NimContext>(() => ({ type: 'left' })),
  },
}).createMachine({
  id: 'nim',
  context: ({ input }) => ({
    ...arrivingAt(input.record),
    origin: 'opened',
    question: null,
    earlierScore: input.earlierScore ?? NO_SCORE,
    draft: {},
  }),
  initial: 'starting',
  states: {
    ...turnTaking,
    playing: {
      entry: ['openTurn', 'announceTurn'],
      ...questionLoop({ guard: 'wantsOptions', target: '#options' }, acceptMove),
      on: coaching,
    },
    options: {
      id: 'options',
      entry: 'openMenu',
      ...questionLoop(
        { guard: 'hasMoreOptions', target: 'prompting', actions: ['noteOption', 'nextOption'] },
        { target: '#starting', actions: ['noteOption', 'applyOptions'] },
      ),
      on: { UNDO: 'playing' },
    },
    won: {
      entry: ['announceWinner', 'announceScore', 'offerRematch'],
      ...questionLoop(
        { guard: 'wantsRematch', target: '#starting', actions: 'startRematch' },
        { target: '#finished' },
      ),
      on: { UNDO: undo, END_OF_INPUT: 'finished' },
    },
    finished: { id: 'finished', type: 'final', entry: ['stopAsking', 'sayFarewell'] },
  },
});

export interface NimActor extends GameActor<NimRecord> {
  getSnapshot(): { context: NimContext };
}

export function createNimActor(input: NimInput, inspect?: Inspect): NimActor {
  return createActor(nimChart, { input, inspect });
}
