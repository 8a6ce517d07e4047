import { GAMES, gameNamed, replay, type GameRecord } from '@last-move/engine';
import { startGame, type OpenedGame, type RunningGame } from '@last-move/play';
import type { Occasion } from '../board/state.ts';
import { hasWindow } from '../screen/screen.ts';
import type { Session } from '../session.ts';
import { playInLines } from './play-in-lines.ts';
import { playOnBoard, type NextGame } from './play-on-board.ts';

/** Plays a game that has started, and then stops it. Resolves to a game to play next, if any. */
export async function playToEnd(
  { screen, saves }: Session,
  running: RunningGame,
  occasion: Occasion,
): Promise<NextGame | undefined> {
  try {
    if (hasWindow(screen)) return await playOnBoard(screen, saves, running, occasion);
    const retry = await playInLines(screen, running, occasion.puzzle);
    return retry && { match: retry };
  } finally {
    running.actor.stop();
  }
}

export async function play(
  session: Session,
  opened: OpenedGame,
  { ownName = opened.match.record.setup.names[0] ?? '', isOnLadder = false } = {},
): Promise<void> {
  const { screen, saves, inspect } = session;
  const running = startGame(opened, {
    // A save could not be opened again unless its game is one of ours.
    saves: GAMES.includes(opened.match.game) ? saves : undefined,
    ownName,
    inspect,
    isOnBoard: hasWindow(screen),
  });
  const next = await playToEnd(session, running, { isOnLadder }).finally(() => {
    const { match, key } = running.view.get();
    if (!match.winner && key && saves.isAllWritten())
      screen.say('The game is saved. Continue it from the menu, or run: last-move resume');
  });
  if (next) await play(session, { match: next.match }, { ownName, isOnLadder: next.isOnLadder });
}

export function playNew(session: Session, record: GameRecord): Promise<void> {
  return play(session, { match: replay(gameNamed(record.game), record) });
}
