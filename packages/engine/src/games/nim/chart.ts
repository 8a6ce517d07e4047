import { assign, emit } from 'xstate';
import { answerIn, initialContext } from '../../chart/context.ts';
import { gameSetup } from '../../chart/guards-and-actions.ts';
import * as shared from '../../chart/states.ts';
import { answerIs, asking } from '../../chart/states.ts';
import { replay } from '../../rules/match.ts';
import type { Game } from '../../rules/game.ts';
import type { RefusalReason } from '../../rules/verdict.ts';
import type { Pile } from './pile.ts';
import { optionsOpen, questions, type NimAnswer, type NimContext } from './questions.ts';
import type { NimSetup } from './setup.ts';

// Nim, from its first question to its last. Read it with `chart/states.ts` beside it.

export const nimChart = (nim: Game<NimSetup, Pile>) =>
  gameSetup<NimSetup, Pile, NimAnswer, RefusalReason, NimContext>(nim)
    .extend({
      guards: {
        isStrict: ({ context }) => context.strict,
        waitsForStory: ({ context }) => context.waitsForStory,
        skipsStory: ({ context }) => !context.waitsForStory,
        optionsOpen: ({ context }) => optionsOpen(replay(nim, context.record), context),
      },
      actions: {
        finishStory: assign({ waitsForStory: false }),
        noteCount: assign(({ context }) => {
          const answer = answerIn(context);
          return answer?.type === 'count' ? { pendingCount: answer.count } : {};
        }),
        clearCount: assign({ pendingCount: null }),
        noteSetting: assign(({ context }) => {
          const answer = answerIn(context);
          return answer?.type === 'setting'
            ? { draft: { ...context.draft, ...answer.setting } }
            : {};
        }),
        applyOptions: assign(({ context: { record, draft } }) => ({
          record: { ...record, setup: { ...record.setup, ...draft }, moves: [] },
          undone: [],
          usedOptions: true,
        })),
        clearDraft: assign({ draft: {} }),
        unlockOptions: assign({ usedOptions: false }),
        announceOptions: emit(({ context }) => ({
          type: 'started',
          origin: 'options',
          match: replay(nim, context.record),
        })),
      },
    })
    .createMachine({
      id: 'nim',
      context: ({ input }) => ({
        ...initialContext(nim, input),
        pendingCount: null,
        draft: {},
        usedOptions: false,
      }),
      ...shared.wholeChart,
      initial: 'story',
      states: {
        // On a board, nobody tosses a skull until the player has read why they should.
        story: {
          always: { guard: 'skipsStory', target: 'nextTurn' },
          on: {
            BEGIN: { target: 'nextTurn', actions: 'finishStory' },
            OPTIONS: { guard: 'optionsOpen', target: 'options' },
          },
        },

        ...shared.takingTurns,

        playing: {
          entry: 'announceTurn',
          on: {
            ...shared.duringATurn,
            OPTIONS: { guard: 'optionsOpen', target: 'options' },
            WHY_NOT: shared.explainingWhyNot(questions.toss),
          },
          initial: 'toss',
          states: {
            toss: {
              ...asking(questions.toss),
              onDone: [
                { guard: answerIs('count'), target: 'row', actions: 'noteCount' },
                { target: 'decided' },
              ],
            },
            row: {
              ...asking(questions.row),
              exit: 'clearCount',
              on: { CANCEL: 'toss' },
              onDone: 'decided',
            },
            decided: { type: 'final' },
          },
          onDone: [{ guard: answerIs('options'), target: 'options' }, shared.playMove],
        },

        // The brief's menu. Its three answers start the game afresh. An unread story is told again.
        options: {
          exit: 'clearDraft',
          on: {
            CANCEL: [
              { guard: 'waitsForStory', target: 'story', actions: 'announceStart' },
              { target: 'nextTurn' },
            ],
          },
          initial: 'skulls',
          states: {
            skulls: {
              ...asking(questions.skulls),
              onDone: { target: 'first', actions: 'noteSetting' },
            },
            first: {
              ...asking(questions.first),
              onDone: [
                { guard: 'isStrict', target: 'level', actions: 'noteSetting' },
                { target: 'anyLevel', actions: 'noteSetting' },
              ],
            },
            level: {
              ...asking(questions.level),
              onDone: { target: 'decided', actions: 'noteSetting' },
            },
            // The brief has two levels. The friendly games offer Cunning too.
            anyLevel: {
              ...asking(questions.anyLevel),
              onDone: { target: 'decided', actions: 'noteSetting' },
            },
            decided: { type: 'final', entry: 'applyOptions' },
          },
          onDone: [
            {
              guard: 'waitsForStory',
              target: 'story',
              actions: ['announceOptions', 'announceStart'],
            },
            { target: 'nextTurn', actions: 'announceOptions' },
          ],
        },

        won: { ...shared.offeringRematch(questions.again), exit: 'unlockOptions' },
        finished: shared.finished,
      },
    });
