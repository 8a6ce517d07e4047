import { GAMES, gameNamed, replay, type GameRecord, type Match } from '@last-move/engine';
import type { Puzzle } from '@last-move/learning';
import { startGame, type OpenedGame, type RunningGame } from '@last-move/play';
import { hasWindow } from '../screen/screen.ts';
import type { Session } from '../session.ts';
import { playInLines } from './play-in-lines.ts';
import { playOnBoard } from './play-on-board.ts';

/** Plays a game that has started, and then stops it. Resolves to a game to play next, if any. */
export function playToEnd(
  { screen, saves }: Session,
  running: RunningGame,
  puzzle?: Puzzle,
): Promise<Match | undefined> {
  const playing = hasWindow(screen)
    ? playOnBoard(screen, saves, running, puzzle)
    : playInLines(screen, running, puzzle);
  return playing.finally(() => running.actor.stop());
}

export async function play(
  session: Session,
  opened: OpenedGame,
  ownName = opened.match.record.setup.names[0] ?? '',
): Promise<void> {
  const { screen, saves, inspect } = session;
  const running = startGame(opened, {
    // A save could not be opened again unless its game is one of ours.
    saves: GAMES.includes(opened.match.game) ? saves : undefined,
    ownName,
    inspect,
    isOnBoard: hasWindow(screen),
  });
  const next = await playToEnd(session, running).finally(() => {
    const { match, key } = running.view.get();
    if (!match.winner && key && saves.isAllWritten())
      screen.say('The game is saved. To continue it, run: last-move resume');
  });
  if (next) await play(session, { match: next }, ownName);
}

export function playNew(session: Session, record: GameRecord): Promise<void> {
  return play(session, { match: replay(gameNamed(record.game), record) });
}
