import { describeProgress, describeSetup, makeLink, variantTitle } from '@last-move/engine';
import { pageOf } from '@last-move/engine/text';
import type { SavedGame } from '@last-move/play';
import { BACK, type Screen } from '../screen/screen.ts';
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

/** Resolves to nothing if the player goes back. */
async function pickGame(screen: Screen, games: SavedGame[]): Promise<SavedGame | undefined> {
  for (let number = 1; ;) {
    const { items, pages } = pageOf(games, number, PAGE_SIZE);
    const chosen = await screen.choose(
      pages > 1 ? `Which game? Page ${number} of ${pages}` : 'Which game?',
      [
        ...items.map((game) => ({ value: game.key, label: labelOf(game) })),
        ...(number < pages ? [{ value: 'older', label: 'Older games' }] : []),
        ...(number > 1 ? [{ value: 'newer', label: 'Newer games' }] : []),
        BACK,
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

const ACTIONS = {
  resume: play,
  review: (session: Session, { match }: SavedGame) => reviewAndRetry(session, match),
  share: ({ screen }: Session, { match }: SavedGame) => screen.draw([makeLink(match)]),
  delete: remove,
};

/** Lets the player pick a game, and then what to do with it. */
export async function withSavedGame(session: Session): Promise<void> {
  const { screen, saves } = session;
  const games = saves.played();
  if (games.length === 0) return screen.say('You have no saved games.');
  const game = await pickGame(screen, games);
  if (!game) return;
  const chosen = await screen.choose('What shall be done with it?', [
    { value: 'resume', label: game.match.winner ? 'Open' : 'Resume' },
    { value: 'review', label: 'Review' },
    { value: 'share', label: 'Share as a link' },
    { value: 'delete', label: 'Delete' },
    BACK,
  ]);
  if (chosen !== 'back') await ACTIONS[chosen](session, game);
}
