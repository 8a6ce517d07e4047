import {
  RecordError,
  canReview,
  defaultSetup,
  humanHasMoved,
  randomId,
  replay,
  rewindTo,
  whyNoReview,
  withAllHelp,
  withPlayerName,
  withoutMoves,
  type BaseSetup,
  type Game,
  type Match,
} from '@last-move/engine';
import { startGame } from './running-game.ts';
import type { OpenedGame, Saves } from './saves/saves.ts';

// The ways to open a game other than by choosing it from the saves.

/** Opens a link or a file. One that is only a set-up starts a game under the visitor's own name. */
export function openShared(saves: Saves, match: Match, ownName: string): OpenedGame {
  const opened = saves.open(match);
  if (opened.key !== undefined || humanHasMoved(match)) return opened;
  const { game, record } = match;
  return {
    match: replay(game, { ...record, id: undefined, setup: withPlayerName(record.setup, ownName) }),
  };
}

/** Whether a review would mark the game as helped, so that the player should be asked first. */
export function reviewCountsAsHelp(saves: Saves, match: Match): boolean {
  const own = saves.find(match).match;
  return canReview(match) && !match.winner && !own.winner && !own.record.helped;
}

/** The game to review. Its chart is told of the review, and any help is noted in the saves, if given. */
export function openForReview(saves: Saves | undefined, match: Match): Match {
  const refusal = whyNoReview(match);
  if (refusal) throw new RecordError(refusal);
  if (!saves) return match;
  // As on a board, the computer would wait before it moved, so a look adds no move to the game.
  const { actor, view, send } = startGame(saves.open(match), { saves, isOnBoard: true });
  send({ type: 'REVIEW' });
  actor.stop();
  return view.get().match;
}

/** The set-up that the player last used for a game, with all help allowed, or its default one. */
export function latestSetup(saves: Saves, game: Game): BaseSetup {
  const latest = saves.list().find(({ match }) => match.game.name === game.name);
  return latest ? withAllHelp(latest.match.record.setup) : defaultSetup(game);
}

/** Another try from just before the move at `index`. It is a new game, so the old result stands. */
export function retryOf({ game, record }: Match, index: number): Match {
  return replay(game, { ...rewindTo(record, index), id: randomId() });
}

/** A game's set-up, for others to start from. */
export function setupOnly({ game, record }: Match): Match {
  return replay(game, withoutMoves({ ...record, setup: withPlayerName(record.setup, '') }));
}
