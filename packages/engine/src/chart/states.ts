import type { Definition } from '../game.ts';
import type { Help } from '../rules/help.ts';
import { newRecord } from '../rules/record.ts';
import type { Seating } from '../rules/seats.ts';
import { matchIn } from './conversation.ts';
import type { Conversation, Input, Question } from './vocabulary.ts';

// The states and transitions that every game's chart is put together from.

/** Asks until it gets a good answer, and is then done. A refusal does not ask anew. */
export function asking(question: Question) {
  const params = question;
  const choose = {
    guard: { type: 'isOffered', params },
    target: 'answered',
    actions: 'acceptChoice',
  } as const;
  return {
    description: question.prompt,
    tags: question.name,
    initial: 'prompting',
    states: {
      prompting: { entry: { type: 'ask', params }, always: 'awaitingMove' },
      awaitingMove: { on: { ANSWER: 'validating', ...(question.choices && { CHOOSE: choose }) } },
      validating: {
        entry: { type: 'judgeAnswer', params },
        always: [
          { guard: 'isRefused', target: 'awaitingMove', actions: { type: 'refuse', params } },
          { target: 'answered' },
        ],
      },
      answered: { type: 'final' },
    },
  } as const;
}

export function answerIs(answer: string) {
  return { type: 'answerIs', params: { answer } } as const;
}

function allows(help: Help) {
  return { type: 'allows', params: { help } } as const;
}

/** The root of a chart: its context, and what it does in whatever state it is. */
export function opening<Setup extends Seating>(game: Definition<Setup>) {
  return {
    id: game.name,
    // oxlint-disable-next-line typescript/no-useless-default-assignment -- void is undefined
    context: ({ input = {} }: { input: Input<Setup> | void }): Conversation<Setup> => {
      const { record = newRecord(game) } = input;
      return {
        record,
        ownName: input.ownName ?? record.setup.names[0] ?? '',
        isSettled: matchIn(game, { record }).winner !== null,
        undone: [],
        score: input.score ?? [0, 0],
        strict: input.strict ?? true,
        verdict: null,
        halfMove: null,
        hints: 0,
        draft: {},
        usedOptions: false,
      };
    },
    entry: { type: 'announceStart', params: { origin: 'opened' } },
    on: {
      REVIEW: {
        guard: allows('review'),
        actions: ['markHelped', { type: 'announce', params: { fact: 'reviewed' } }],
      },
      PEEK: {
        guard: allows('map'),
        actions: ['markHelped', { type: 'announce', params: { fact: 'peeked' } }],
      },
      RECOUNT: { actions: 'recount' },
    },
    initial: 'nextTurn',
  } as const;
}

export const turnTaking = {
  nextTurn: {
    entry: 'clearTurn',
    always: [
      { guard: 'isOver', target: 'won' },
      { guard: 'isComputersTurn', target: 'computerMoving' },
      { target: 'playing' },
    ],
  },
  computerMoving: { entry: ['playComputerMove', 'announceMove'], always: 'nextTurn' },
} as const;

const playMove = { target: 'nextTurn', actions: ['playHumanMove', 'announceMove'] } as const;

const undo = {
  guard: 'canUndo',
  target: 'nextTurn',
  actions: ['takeBack', 'announceUndo', 'unsettle'],
} as const;

/** A human's turn. Its questions lead to a final state, once they have made up a move. */
export const humanTurn = {
  entry: { type: 'announce', params: { fact: 'turn' } },
  on: {
    MOVE: { guard: 'isLegal', ...playMove },
    UNDO: undo,
    REDO: { guard: 'canRedo', target: 'nextTurn', actions: ['playAgain', 'announceMove'] },
    HINT: { guard: allows('hints'), actions: ['markHelped', 'nextHint', 'giveHint'] },
  },
  onDone: playMove,
} as const;

/** For a board whose positions can be pointed at. */
export function whyNot({ moveQuestion }: Definition) {
  return {
    guard: 'isOutOfReach',
    actions: ['judgePosition', { type: 'refuse', params: moveQuestion }],
  } as const;
}

/** A game that is won. It reaches a final state with `yes` or `no` to a rematch. */
export const ending = {
  entry: ['countResult', 'announceWinner'],
  on: { UNDO: undo, END_OF_INPUT: 'finished' },
  onDone: [
    {
      guard: answerIs('yes'),
      target: 'nextTurn',
      actions: ['startRematch', { type: 'announceStart', params: { origin: 'rematch' } }],
    },
    { target: 'finished' },
  ],
} as const;

/** An ending that always offers a rematch. */
export function askingAgain(question: Question) {
  return {
    ...ending,
    initial: 'again',
    states: { again: { ...asking(question), onDone: 'decided' }, decided: { type: 'final' } },
  } as const;
}

/** Only this is final, since a final `won` would ignore UNDO. */
export const finished = {
  type: 'final',
  entry: { type: 'announce', params: { fact: 'left' } },
} as const;
