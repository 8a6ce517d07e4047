import { describeProgress, describeSetup, makeLink, variantTitle } from '@last-move/engine';
import { pageOf } from '@last-move/engine/text';
import type { SavedGame } from '@last-move/play';
import { pick, withWayBack } from '../screen/menus.ts';
import type { Session } from '../session.ts';
import { reviewAndRetry } from './open.ts';
import { play } from './play.ts';

const PAGE_SIZE = 10;

function labelOf({ match, savedAt }: SavedGame): string {
  const when = new Date(savedAt).toLocaleString(undefined, {
    dateStyle: 'short',
    timeStyle: 'short',
  });
  return `${variantTitle(match)}. ${describeSetup(match)}. ${describeProgress(match)}. ${when}`;
}

/** Resolves to nothing if there are no games. */
async function pickGame({ screen, saves }: Session): Promise<SavedGame | undefined> {
  const games = saves.played();
  if (games.length === 0) return undefined;
  for (let number = 1; ;) {
    const { items, pages } = pageOf(games, number, PAGE_SIZE);
    const { value: chosen } = await pick(
      screen,
      pages > 1 ? `Which game? Page ${number} of ${pages}` : 'Which game?',
      [
        ...items.map((game) => ({ value: game.key, label: labelOf(game) })),
        ...(number < pages ? [{ value: 'older', label: 'Older games' }] : []),
        ...(number > 1 ? [{ value: 'newer', label: 'Newer games' }] : []),
      ],
    );
    if (chosen !== 'older' && chosen !== 'newer') return items.find(({ key }) => key === chosen);
    number += chosen === 'older' ? 1 : -1;
  }
}

async function remove({ screen, saves }: Session, game: SavedGame): Promise<void> {
  const undo = saves.remove(game);
  const wish = await screen.choose('The game is deleted, and has left the scores.', [
    { value: 'done', label: 'Done' },
    { value: 'undo', label: 'Undo' },
  ]);
  if (wish === 'undo') undo();
}

async function useGame(session: Session, game: SavedGame): Promise<void> {
  const { screen } = session;
  const { match } = game;
  const { run } = await pick(screen, 'What shall be done with it?', [
    { value: 'resume', label: match.winner ? 'Open' : 'Resume', run: () => play(session, game) },
    { value: 'review', label: 'Review', run: () => reviewAndRetry(session, match) },
    { value: 'share', label: 'Share as a link', run: () => screen.draw([makeLink(match)]) },
    { value: 'delete', label: 'Delete', run: () => remove(session, game) },
  ]);
  await run();
}

/** Lets the player pick a game, and then what to do with it. */
export function withSavedGame(session: Session): Promise<void> {
  return withWayBack(
    () => pickGame(session),
    (game) => (game ? useGame(session, game) : session.screen.say('You have no saved games.')),
  );
}
