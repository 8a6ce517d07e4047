import { initialContext, type CommonAnswer } from '../../chart/context.ts';
import { gameSetup } from '../../chart/guards-and-actions.ts';
import type { JudgedQuestion } from '../../chart/questions.ts';
import * as shared from '../../chart/states.ts';
import { asking } from '../../chart/states.ts';
import type { Game, Match } from '../../rules/game.ts';
import type { BaseSetup } from '../../rules/seats.ts';

/** The chart of a game that asks one question a turn. `chart/states.ts` explains its parts. */
export function customChart<Setup extends BaseSetup, Position>(
  game: Game<Setup, Position>,
  questions: Record<'move' | 'again', JudgedQuestion<CommonAnswer, Match<Setup, Position>>>,
) {
  return gameSetup<Setup, Position, CommonAnswer, string>(game).createMachine({
    id: game.name,
    context: ({ input }) => initialContext(game, input),
    ...shared.wholeChart,
    states: {
      ...shared.takingTurns,
      playing: {
        entry: 'announceTurn',
        on: shared.duringATurn,
        initial: 'move',
        states: {
          move: { ...asking(questions.move), onDone: 'decided' },
          decided: { type: 'final' },
        },
        onDone: shared.playMove,
      },
      won: shared.offeringRematch(questions.again),
      finished: shared.finished,
    },
  });
}
