import { assign, emit } from 'xstate';
import { answerIn, initialContext } from '../../chart/context.ts';
import { gameSetup } from '../../chart/guards-and-actions.ts';
import { answerIs, asking } from '../../chart/questions.ts';
import { replay } from '../../rules/match.ts';
import type { Game } from '../../rules/game.ts';
import type { Pile } from './pile.ts';
import { optionsOpen, questions, type NimAnswer, type NimContext } from './questions.ts';
import type { NimSetup } from './setup.ts';

// Nim, from its first question to its last. `asking(question)` is a loop of prompting, awaitingMove
// and validating. A refused answer goes back to awaitingMove, and a good one sets off `onDone`.

export const nimChart = (nim: Game<NimSetup, Pile>) =>
  gameSetup<NimSetup, Pile, NimAnswer, NimContext>(nim)
    .extend({
      guards: {
        isStrict: ({ context }) => context.strict,
        skipsStory: ({ context }) => !context.waitsForStory || context.record.moves.length > 0,
        optionsOpen: ({ context }) => optionsOpen(replay(nim, context.record), context),
      },
      actions: {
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
      entry: 'announceStart',
      initial: 'story',
      states: {
        // On a board, nobody tosses a skull until the player has read why they should.
        story: {
          always: { guard: 'skipsStory', target: 'nextTurn' },
          on: { BEGIN: 'nextTurn', OPTIONS: { guard: 'optionsOpen', target: 'options' } },
        },

        nextTurn: {
          entry: 'resetTurn',
          always: [
            { guard: 'isOver', target: 'won' },
            { guard: 'computerPauses', target: 'computerThinking' },
            { guard: 'isComputersTurn', target: 'computerMoving' },
            { target: 'playing' },
          ],
        },

        computerThinking: {
          tags: 'thinking',
          after: { pause: 'computerMoving' },
          on: {
            UNDO: { guard: 'canUndo', target: 'nextTurn', actions: ['undoMove', 'announceUndo'] },
          },
        },
        computerMoving: { entry: ['playComputerMove', 'announceMove'], always: 'nextTurn' },

        // A human's turn. A click sends a whole MOVE; typed answers build one up.
        playing: {
          entry: 'announceTurn',
          on: {
            MOVE: [
              { guard: 'isPuzzleMistake', actions: 'refuseMistake' },
              { guard: 'isLegal', target: 'nextTurn', actions: ['playHumanMove', 'announceMove'] },
            ],
            UNDO: { guard: 'canUndo', target: 'nextTurn', actions: ['undoMove', 'announceUndo'] },
            REDO: { guard: 'canRedo', target: 'nextTurn', actions: ['redoMove', 'announceMove'] },
            HINT: { guard: 'allowsHints', actions: ['markHelped', 'countHint', 'giveHint'] },
            OPTIONS: { guard: 'optionsOpen', target: 'options' },
            WHY_NOT: {
              guard: 'isOutOfReach',
              actions: ['judgePosition', { type: 'refuse', params: questions.toss }],
            },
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
          onDone: [
            { guard: answerIs('options'), target: 'options' },
            { target: 'nextTurn', actions: ['playHumanMove', 'announceMove'] },
          ],
        },

        // The brief's menu. Its three answers start the game afresh.
        options: {
          exit: 'clearDraft',
          on: { CANCEL: 'nextTurn' },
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
          onDone: { target: 'nextTurn', actions: 'announceOptions' },
        },

        // This is not a final state, because the win can still be undone and taken off the score.
        won: {
          entry: ['countWin', 'announceWinner'],
          on: {
            UNDO: { guard: 'canUndo', target: 'nextTurn', actions: ['undoMove', 'announceUndo'] },
            END_OF_INPUT: 'finished',
          },
          initial: 'again',
          states: {
            again: { ...asking(questions.again), onDone: 'decided' },
            decided: { type: 'final' },
          },
          onDone: [
            {
              guard: answerIs('yes'),
              target: 'nextTurn',
              actions: ['resetForRematch', 'unlockOptions', 'announceRematch'],
            },
            { target: 'finished' },
          ],
        },

        finished: { type: 'final', entry: 'announceLeaving' },
      },

      on: {
        PEEK: { guard: 'allowsMap', actions: ['markHelped', 'announcePeek'] },
        REVIEW: { guard: 'allowsReview', actions: ['markHelped', 'announceReview'] },
        RECOUNT: { actions: 'replaceScore' },
      },
    });
