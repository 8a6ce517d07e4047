import {
  createActor,
  type Actor,
  type ActorLogic,
  type AnyActorScope,
  type AnyStateMachine,
  type InspectionEvent,
  type MachineSnapshot,
  type MetaObject,
  type StateSchema,
  type StateValue,
} from 'xstate';
import type { Fact, Game, Question, QuestionName } from '../rules/game.ts';
import type { BaseSetup } from '../rules/seats.ts';
import type { GameContext, GameInput } from './context.ts';
import type { GameEvent } from './events.ts';

/** A state is tagged with the question that it asks, or as the computer's pause. */
export type GameTag = QuestionName | 'thinking';

export type GameSnapshot = MachineSnapshot<
  GameContext,
  GameEvent,
  Record<string, never>,
  StateValue,
  GameTag,
  unknown,
  MetaObject,
  StateSchema
>;

/** What every game's chart can do, whatever states and context it has of its own. */
type GameLogic = ActorLogic<GameSnapshot, GameEvent, GameInput, AnyActorScope['system'], Fact>;

export type GameActor = Actor<GameLogic>;

/** Makes the `inspect` option for a game's actor. */
export type Inspect = (game: Game) => (event: InspectionEvent) => void;

/** XState's `createActor`, with the events and facts that all games share as its types. */
export function createGameActor(game: Game, input: GameInput, inspect?: Inspect): GameActor {
  return createActor<GameLogic>(game.chart, { input, inspect: inspect?.(game) });
}

/** The question that a chart is waiting on. There is none while the computer thinks, or at the end. */
export function questionOf(
  game: Game,
  snapshot: Pick<GameSnapshot, 'hasTag'>,
): Question | undefined {
  return Object.values(game.questions).find(({ name }) => snapshot.hasTag(name));
}

/** Completes a game. It and its chart refer to each other, because every fact carries a match. */
export function withChart<Setup extends BaseSetup, Position, Chart extends AnyStateMachine>(
  parts: Omit<Game<Setup, Position>, 'chart'>,
  makeChart: (game: Game<Setup, Position>) => Chart,
): Game<Setup, Position, Chart> {
  let chart: Chart | undefined;
  const game: Game<Setup, Position, Chart> = {
    ...parts,
    // Made on first use, since a program may play only one game, or only solve it.
    get chart() {
      return (chart ??= makeChart(game));
    },
  };
  return game;
}
