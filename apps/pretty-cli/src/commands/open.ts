import type { Match } from '@last-move/engine';
import {
  openForReview,
  openShared,
  reviewCountsAsHelp,
  type SavedGame,
  type Saves,
} from '@last-move/play';
import { readFileOrLink } from '../saves/record-file.ts';
import { GoingBack, Leaving, hasWindow, type Screen } from '../screen/screen.ts';
import type { Session } from '../session.ts';
import { latestGame } from './files.ts';
import { play } from './play.ts';
import { reviewInLines } from './review-in-lines.ts';
import { reviewOnBoard } from './review-on-board.ts';

export function latestUnfinished(saves: Saves): SavedGame | undefined {
  return saves.list().find(({ match }) => !match.winner);
}

export async function resume(session: Session, source?: string): Promise<void> {
  const { saves } = session;
  // In a terminal a name is given for one run of games, so a visitor has none.
  if (source !== undefined)
    return play(session, openShared(saves, readFileOrLink(source), ''), { ownName: '' });
  const latest = latestUnfinished(saves);
  if (!latest) throw new Error('There is no unfinished game to resume.');
  await play(session, latest);
}

async function askAboutHelp(screen: Screen): Promise<void> {
  const warning = 'This game is not over, so a review counts as help.';
  const wish = await screen
    .choose(`${warning} Review it?`, [
      { value: 'no', label: 'No, go back' },
      { value: 'yes', label: 'Yes, review it' },
    ])
    .catch((error: unknown) => {
      const ranDry = error instanceof Leaving && error.isEndOfInput;
      throw ranDry ? new Error(`${warning} To review it anyway, add --reveal.`) : error;
    });
  if (wish === 'no') throw new GoingBack();
}

export async function reviewAndRetry(
  session: Session,
  match: Match,
  { reveal = false } = {},
): Promise<void> {
  const { screen, saves } = session;
  if (!reveal && reviewCountsAsHelp(saves, match)) await askAboutHelp(screen);
  const opened = openForReview(saves, match);
  const retry = await (hasWindow(screen)
    ? screen.withFullScreen((window) => reviewOnBoard(window, opened))
    : reviewInLines(screen, opened, { reveal }));
  if (retry) await play(session, { match: retry });
}

export function reviewFrom(
  session: Session,
  source: string | undefined,
  options: { reveal?: boolean },
): Promise<void> {
  const match = source === undefined ? latestGame(session.saves).match : readFileOrLink(source);
  return reviewAndRetry(session, match, options);
}
