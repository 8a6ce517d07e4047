// The states and transitions that both charts are built from.

/**
 * Asks one question until it gets a good answer. A refusal goes back to waiting without asking
 * anew; `accepted` says where a good answer leads.
 */
// oxlint-disable-next-line typescript/explicit-function-return-type -- XState checks the names in the inferred type
export function questionLoop<const Accepted extends readonly object[]>(...accepted: Accepted) {
  return {
    initial: 'prompting',
    states: {
      prompting: { entry: 'ask', always: 'awaitingMove' },
      awaitingMove: { on: { ANSWER: 'validating' } },
      validating: {
        entry: 'judgeAnswer',
        always: [{ guard: 'isRefused', target: 'awaitingMove', actions: 'refuse' }, ...accepted],
      },
    },
  } as const;
}

export const turnTaking = {
  starting: { id: 'starting', entry: 'announceStart', always: 'nextTurn' },
  nextTurn: {
    id: 'nextTurn',
    always: [
      { guard: 'isOver', target: 'won' },
      { guard: 'isComputersTurn', target: 'computerMoving' },
      { target: 'playing' },
    ],
  },
  computerMoving: { entry: ['playComputerMove', 'announceMove'], always: 'nextTurn' },
} as const;

export const acceptMove = {
  target: '#nextTurn',
  actions: ['playHumanMove', 'announceMove'],
} as const;

export const undo = {
  guard: 'canUndo',
  target: 'nextTurn',
  actions: ['takeBack', 'announceUndo'],
} as const;

export const coaching = {
  UNDO: undo,
  HINT: { actions: ['markHelped', 'nextHint', 'giveHint'] },
  PEEK: { actions: ['markHelped', 'showMap'] },
} as const;
