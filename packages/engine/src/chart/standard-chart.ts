import type { Definition } from '../game.ts';
import type { Seating } from '../rules/seats.ts';
import { conversation } from './conversation.ts';
import { asking, askingAgain, finished, humanTurn, opening, turnTaking } from './states.ts';
import type { Question } from './vocabulary.ts';

/** The chart of a game that asks one question a turn. */
export function standardChart<Setup extends Seating, Position>(
  game: Definition<Setup, Position>,
  questions: { move: Question; again: Question },
) {
  return conversation(game).createMachine({
    ...opening(game),
    states: {
      ...turnTaking,
      playing: {
        ...humanTurn,
        initial: 'move',
        states: {
          move: { ...asking(questions.move), onDone: 'decided' },
          decided: { type: 'final' },
        },
      },
      won: askingAgain(questions.again),
      finished,
    },
  });
}

/** Every game's chart has this input, context, events and facts, whatever its states. */
export type GameChart<Setup extends Seating = Seating, Position = unknown> = ReturnType<
  typeof standardChart<Setup, Position>
>;
