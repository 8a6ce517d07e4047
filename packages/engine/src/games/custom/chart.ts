import { initialContext, type CommonAnswer } from '../../chart/context.ts';
import { gameSetup } from '../../chart/guards-and-actions.ts';
import { answerIs, asking, type JudgedQuestion } from '../../chart/questions.ts';
import type { Game, Match } from '../../rules/game.ts';
import type { BaseSetup } from '../../rules/seats.ts';

/** The chart of a game that asks one question a turn. `days/chart.ts` explains its parts. */
export function customChart<Setup extends BaseSetup, Position>(
  game: Game<Setup, Position>,
  questions: Record<'move' | 'again', JudgedQuestion<CommonAnswer, Match<Setup, Position>>>,
) {
  return gameSetup<Setup, Position, CommonAnswer>(game).createMachine({
    id: game.name,
    context: ({ input }) => initialContext(game, input),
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
      computerThinking: {
        tags: 'thinking',
        after: { pause: 'computerMoving' },
        on: {
          UNDO: { guard: 'canUndo', target: 'nextTurn', actions: ['undoMove', 'announceUndo'] },
        },
      },
      computerMoving: { entry: ['playComputerMove', 'announceMove'], always: 'nextTurn' },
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
        },
        initial: 'move',
        states: {
          move: { ...asking(questions.move), onDone: 'decided' },
          decided: { type: 'final' },
        },
        onDone: { target: 'nextTurn', actions: ['playHumanMove', 'announceMove'] },
      },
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
            actions: ['resetForRematch', 'announceRematch'],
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
}
