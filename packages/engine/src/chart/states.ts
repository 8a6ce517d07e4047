import type { Question } from '../rules/game.ts';

// The states and transitions that every game's chart shares. A chart adds its own `playing` state.
// The guards and actions that are named here are in `guards-and-actions.ts`.

/**
 * The states that ask one question, and keep waiting until they get a good answer:
 *
 *     prompting --> awaitingMove --ANSWER or CHOOSE--> validating --accepted--> answered
 *                        ^                                 |
 *                        +-------------refused-------------+
 *
 * ANSWER is a typed line, and CHOOSE is a pick from a menu. A refusal emits the reason and changes
 * nothing else. `answered` is a final state, so it sets off the `onDone` of the state that asks.
 */
export function asking<Asked extends Question>(question: Asked) {
  const params = question;
  const choose = { guard: { type: 'isOffered', params }, target: 'validating' } as const;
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

/** The guard for an accepted answer of one type. */
export function answerIs<const Type extends string>(answer: Type) {
  return { type: 'answerIs', params: { answer } } as const;
}

/** The transition that ends a human's turn. */
export const playMove = { target: 'nextTurn', actions: ['playHumanMove', 'announceMove'] } as const;

/** Takes back the last human move, with the computer's reply to it. */
const UNDO = {
  guard: 'canUndo',
  target: 'nextTurn',
  actions: ['undoMove', 'announceUndo'],
} as const;

/** The states that decide whose turn it is, and play the computer's. */
export const takingTurns = {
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
  computerThinking: { tags: 'thinking', after: { pause: 'computerMoving' }, on: { UNDO } },
  computerMoving: { entry: ['playComputerMove', 'announceMove'], always: 'nextTurn' },
} as const;

/** The events of a human's turn. A click sends a whole MOVE; typed answers build one up. */
export const duringATurn = {
  MOVE: [
    { guard: 'isPuzzleMistake', actions: 'refuseMistake' },
    { guard: 'isLegal', ...playMove },
  ],
  UNDO,
  REDO: { guard: 'canRedo', target: 'nextTurn', actions: ['redoMove', 'announceMove'] },
  HINT: { guard: 'allowsHints', actions: ['markHelped', 'countHint', 'giveHint'] },
} as const;

/** The player points at a position that no move reaches, and is told why. */
export function explainingWhyNot<Asked extends Question>(params: Asked) {
  return { guard: 'isOutOfReach', actions: ['judgePosition', { type: 'refuse', params }] } as const;
}

/** `won` is not a final state, because it offers a rematch. It takes no UNDO, so a result stands. */
export function offeringRematch<Asked extends Question>(question: Asked) {
  return {
    entry: 'announceWinner',
    on: { END_OF_INPUT: 'finished' },
    initial: 'again',
    states: { again: { ...asking(question), onDone: 'decided' }, decided: { type: 'final' } },
    onDone: [
      // A rematch keeps the running score and the set-up, including who starts.
      {
        guard: answerIs('yes'),
        target: 'nextTurn',
        actions: ['resetForRematch', 'hideMap', 'announceRematch'],
      },
      { target: 'finished' },
    ],
  } as const;
}

export const finished = { type: 'final', entry: 'announceLeaving' } as const;

/** How a chart starts, and the events that it takes in any state. */
export const wholeChart = {
  entry: 'announceStart',
  initial: 'nextTurn',
  on: {
    // A look at the map of winning moves, or at a review, shows in the scores as help.
    PEEK: { guard: 'allowsMap', actions: ['markHelped', 'showMap', 'announcePeek'] },
    HIDE_MAP: { guard: 'showsMap', actions: 'hideMap' },
    REVIEW: { guard: 'allowsReview', actions: ['markHelped', 'announceReview'] },
    // A game that was finished in another tab has changed the running score.
    RECOUNT: { actions: 'replaceScore' },
  },
} as const;
