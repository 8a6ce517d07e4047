import type { Game } from '../rules/game.ts';
import type { GameRecord } from '../rules/record.ts';
import type { Move } from '../rules/rules.ts';
import type { BaseSetup, Score } from '../rules/seats.ts';
import { newRecord } from '../rules/setup.ts';
import type { Verdict } from '../rules/verdict.ts';

export interface GameInput<Setup extends BaseSetup = BaseSetup> {
  /** The game to play or continue. The default is a new one, as its brief sets it up. */
  record?: GameRecord<Setup>;
  /** The running score so far. A game that is already over adds nothing to it. */
  score?: Score;
  /** The player's name for a rematch against the computer. The default is the record's. */
  ownName?: string;
  /** Whether to keep to the brief's own dialogue, which is the default. */
  strict?: boolean;
  /** How many milliseconds the computer thinks. With 0, the default, it moves at once. */
  pause?: number;
  /** Whether a new game that has a story waits for BEGIN, so that the story can be read. */
  waitsForStory?: boolean;
  /** A puzzle refuses a move that gives the win away, and has no options menu. */
  isPuzzle?: boolean;
}

/** What an accepted answer can mean in every game. A game may add meanings of its own. */
export type CommonAnswer = { type: 'move'; move: Move } | { type: 'yes' | 'no' };

/** A chart's context is plain data. The current question is a state, and is never kept here. */
export interface GameContext<
  Setup extends BaseSetup = BaseSetup,
  Answer = { type: string },
> extends Required<GameInput<Setup>> {
  /** The moves that can be redone, in order of play. */
  undone: readonly Move[];
  /** Whether the latest answer was accepted, and what it meant. */
  verdict: Verdict<Answer> | null;
  /** How many hints this position has had. */
  hints: number;
  showsMap: boolean;
}

export function initialContext<Setup extends BaseSetup>(
  game: Game<Setup>,
  input: GameInput<Setup> | void,
): GameContext<Setup, never> {
  const {
    record = newRecord(game),
    score = [0, 0],
    ownName,
    strict = true,
    pause = 0,
    waitsForStory = false,
    isPuzzle = false,
  } = input ?? {};
  return {
    record,
    score,
    ownName: ownName ?? record.setup.names[0] ?? '',
    strict,
    pause,
    waitsForStory: waitsForStory && record.moves.length === 0,
    isPuzzle,
    undone: [],
    verdict: null,
    hints: 0,
    showsMap: false,
  };
}

/** What the latest answer meant, unless it was refused. */
export function answerIn<Answer>({ verdict }: GameContext<BaseSetup, Answer>): Answer | undefined {
  return verdict?.kind === 'accepted' ? verdict.value : undefined;
}
