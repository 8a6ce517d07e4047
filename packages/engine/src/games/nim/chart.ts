import { assign } from 'xstate';
import { answerIn, conversation, matchIn } from '../../chart/conversation.ts';
import {
  answerIs,
  asking,
  askingAgain,
  finished,
  humanTurn,
  opening,
  turnTaking,
  whyNot,
} from '../../chart/states.ts';
import type { Definition } from '../../game.ts';
import type { Pile } from './pile.ts';
import { optionsOpen, questions } from './questions.ts';
import type { NimSetup } from './setup.ts';

const noteOption = (option: keyof NimSetup) =>
  ({ type: 'noteOption', params: { option } }) as const;

export function nimChart(game: Definition<NimSetup, Pile>) {
  return conversation(game)
    .extend({
      guards: {
        optionsOpen: ({ context }) => optionsOpen(matchIn(game, context), context),
        needsRow: ({ context }) => typeof answerIn(context) === 'number',
      },
      actions: {
        noteCount: assign(({ context }) => ({ halfMove: answerIn(context) })),
        noteOption: assign(({ context }, { option }: { option: keyof NimSetup }) => ({
          draft: { ...context.draft, [option]: answerIn(context) },
        })),
        applyOptions: assign(({ context: { record, draft } }) => ({
          record: { ...record, setup: { ...record.setup, ...draft }, moves: [] },
          undone: [],
          usedOptions: true,
        })),
        clearDraft: assign({ draft: {} }),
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
            OPTIONS: { guard: 'optionsOpen', target: 'options' },
            WHY_NOT: whyNot(game),
          },
          initial: 'toss',
          states: {
            toss: {
              ...asking(questions.toss),
              onDone: [
                { guard: 'needsRow', target: 'row', actions: 'noteCount' },
                { target: 'decided' },
              ],
            },
            row: { ...asking(questions.row), on: { CANCEL: 'toss' }, onDone: 'decided' },
            decided: { type: 'final' },
          },
          onDone: [{ guard: answerIs('options'), target: 'options' }, humanTurn.onDone],
        },
        options: {
          exit: 'clearDraft',
          on: { CANCEL: 'playing' },
          initial: 'skulls',
          states: {
            skulls: {
              ...asking(questions.skulls),
              onDone: { target: 'first', actions: noteOption('skulls') },
            },
            first: {
              ...asking(questions.first),
              onDone: { target: 'level', actions: noteOption('first') },
            },
            level: {
              ...asking(questions.level),
              onDone: { target: 'decided', actions: noteOption('level') },
            },
            decided: { type: 'final', entry: 'applyOptions' },
          },
          onDone: {
            target: 'nextTurn',
            actions: { type: 'announceStart', params: { origin: 'options' } },
          },
        },
        won: askingAgain(questions.again),
        finished,
      },
    });
}
