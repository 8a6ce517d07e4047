import { or, stateIn } from 'xstate';
import { conversation } from '../../chart/conversation.ts';
import {
  answerIs,
  asking,
  ending,
  finished,
  humanTurn,
  opening,
  turnTaking,
  whyNot,
} from '../../chart/states.ts';
import type { Definition } from '../../game.ts';
import type { CalendarDate } from './calendar.ts';
import { questions } from './questions.ts';
import type { DaysSetup } from './setup.ts';

export function daysChart(game: Definition<DaysSetup, CalendarDate>) {
  return conversation(game)
    .extend({
      guards: {
        isMidMove: or([stateIn({ playing: 'day' }), stateIn({ playing: 'month' })]),
      },
    })
    .createMachine({
      ...opening(game),
      states: {
        ...turnTaking,
        playing: {
          ...humanTurn,
          on: {
            ...humanTurn.on,
            CANCEL: { guard: 'isMidMove', target: '.opening' },
            WHY_NOT: whyNot(game),
          },
          initial: 'opening',
          states: {
            opening: { always: [{ guard: 'isStrict', target: 'field' }, { target: 'date' }] },
            field: { ...asking(questions.field), onDone: 'branching' },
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
        },
        won: {
          ...ending,
          initial: 'over',
          states: {
            // The brief's game stops here.
            over: { always: { guard: 'isFriendly', target: 'again' } },
            again: { ...asking(questions.again), onDone: 'decided' },
            decided: { type: 'final' },
          },
        },
        finished,
      },
    });
}
