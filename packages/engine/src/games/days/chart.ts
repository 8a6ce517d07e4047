import { or, stateIn } from 'xstate';
import { initialContext } from '../../chart/context.ts';
import { gameSetup } from '../../chart/guards-and-actions.ts';
import * as shared from '../../chart/states.ts';
import { answerIs, asking } from '../../chart/states.ts';
import type { Game } from '../../rules/game.ts';
import type { RefusalReason } from '../../rules/verdict.ts';
import type { CalendarDate } from './calendar.ts';
import { questions, type DaysAnswer } from './questions.ts';
import type { DaysSetup } from './setup.ts';

// Days of the Year, from its first question to its last. Read it with `chart/states.ts` beside it.

const won = shared.offeringRematch(questions.again);

export const daysChart = (days: Game<DaysSetup, CalendarDate>) =>
  gameSetup<DaysSetup, CalendarDate, DaysAnswer, RefusalReason>(days)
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
      ...shared.wholeChart,
      states: {
        // The chart starts in `nextTurn`, which leads to `playing` on a human's turn, and at last to `won`.
        ...shared.takingTurns,

        playing: {
          entry: 'announceTurn',
          on: {
            ...shared.duringATurn,
            CANCEL: { guard: 'isMidMove', target: '.starting' },
            WHY_NOT: shared.explainingWhyNot(questions.date),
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
          onDone: shared.playMove,
        },

        // The strict game waits in `idle` and asks nothing more. The friendly one offers a rematch.
        won: {
          ...won,
          initial: 'idle',
          states: { idle: { always: { guard: 'isFriendly', target: 'again' } }, ...won.states },
        },
        finished: shared.finished,
      },
    });
