import { or, stateIn } from 'xstate';
import { initialContext } from '../../chart/context.ts';
import { gameSetup } from '../../chart/guards-and-actions.ts';
import { answerIs, asking } from '../../chart/questions.ts';
import type { CalendarDate } from './calendar.ts';
import type { Game } from '../../rules/game.ts';
import { questions, type DaysAnswer } from './questions.ts';
import type { DaysSetup } from './setup.ts';

// Days of the Year, from its first question to its last.
//
// `asking(question)` puts the same small loop inside each state that asks something:
//
//   prompting --> awaitingMove --ANSWER or CHOOSE--> validating --accepted--> answered
//                      ^                                 |
//                      +-------------refused-------------+
//
// ANSWER is a typed line, and CHOOSE is a pick from a menu. A refusal emits the reason and changes
// nothing else. The question is not asked again: the chart just waits for another answer.
// `answered` is a final state, so it sets off the `onDone` beside it.

export const daysChart = (days: Game<DaysSetup, CalendarDate>) =>
  gameSetup<DaysSetup, CalendarDate, DaysAnswer>(days)
    .extend({
      guards: {
        // The strict game has the exact dialogue that students are set. The friendly one is for players.
        isStrict: ({ context }) => context.strict,
        isFriendly: ({ context }) => !context.strict,
        // The player has chosen the day or the month, but has not yet given its number.
        isMidMove: or([stateIn({ playing: 'day' }), stateIn({ playing: 'month' })]),
      },
    })
    .createMachine({
      id: 'days',
      context: ({ input }) => initialContext(days, input),
      entry: 'announceStart',
      initial: 'nextTurn',
      states: {
        nextTurn: {
          entry: 'resetTurn',
          always: [
            { guard: 'isOver', target: 'won' },
            { guard: 'computerPauses', target: 'computerThinking' },
            { guard: 'isComputersTurn', target: 'computerMoving' },
            { target: 'playing' },
          ],
        },

        // The pause lets a player see their own move first. With no pause, the chart never comes here.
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
            // `undoMove` takes back the last human move, with the computer's reply to it.
            UNDO: { guard: 'canUndo', target: 'nextTurn', actions: ['undoMove', 'announceUndo'] },
            REDO: { guard: 'canRedo', target: 'nextTurn', actions: ['redoMove', 'announceMove'] },
            HINT: { guard: 'allowsHints', actions: ['markHelped', 'countHint', 'giveHint'] },
            CANCEL: { guard: 'isMidMove', target: '.starting' },
            // The player points at a date that no move reaches, and is told why.
            WHY_NOT: {
              guard: 'isOutOfReach',
              actions: ['judgePosition', { type: 'refuse', params: questions.date }],
            },
          },
          initial: 'starting',
          states: {
            starting: { always: [{ guard: 'isStrict', target: 'field' }, { target: 'date' }] },
            // "Day or month?"
            field: { ...asking(questions.field), onDone: 'branching' },
            // A whole date, or just the word "day" or "month".
            date: { ...asking(questions.date), onDone: 'branching' },
            branching: {
              always: [
                { guard: answerIs('day'), target: 'day' },
                { guard: answerIs('month'), target: 'month' },
                { target: 'decided' },
              ],
            },
            day: { ...asking(questions.day), onDone: 'decided' },
            month: { ...asking(questions.month), onDone: 'decided' },
            decided: { type: 'final' },
          },
          onDone: { target: 'nextTurn', actions: ['playHumanMove', 'announceMove'] },
        },

        // This is not a final state, because `undoMove` can still take the win back, and off the score.
        won: {
          entry: ['countWin', 'announceWinner'],
          on: {
            UNDO: { guard: 'canUndo', target: 'nextTurn', actions: ['undoMove', 'announceUndo'] },
            END_OF_INPUT: 'finished',
          },
          initial: 'idle',
          states: {
            // The strict game waits here and asks nothing more. The friendly one offers a rematch.
            idle: { always: { guard: 'isFriendly', target: 'again' } },
            again: { ...asking(questions.again), onDone: 'decided' },
            decided: { type: 'final' },
          },
          onDone: [
            // A rematch keeps the running score and the set-up, including who starts.
            {
              guard: answerIs('yes'),
              target: 'nextTurn',
              actions: ['resetForRematch', 'announceRematch'],
            },
            { target: 'finished' },
          ],
        },

        finished: { type: 'final', entry: 'announceLeaving' },
      },

      // These can come in any state, and leave the game where it is.
      on: {
        // The player looks at the map of winning dates, or at a review. The scores will show it as help.
        PEEK: { guard: 'allowsMap', actions: ['markHelped', 'announcePeek'] },
        REVIEW: { guard: 'allowsReview', actions: ['markHelped', 'announceReview'] },
        // A game that was finished in another tab has changed the running score.
        RECOUNT: { actions: 'replaceScore' },
      },
    });
