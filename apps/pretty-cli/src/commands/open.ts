import type { Match } from '@last-move/engine';
import { openForReview, openShared, type SavedGame, type Saves } from '@last-move/play';
import { readFileOrLink } from '../saves/record-file.ts';
import type { Session } from '../session.ts';
import { latestGame } from './files.ts';
import { play } from './play.ts';
import { review } from './review.ts';

export function latestUnfinished(saves: Saves): SavedGame | undefined {
  return saves.list().find(({ match }) => !match.winner);
}

export async function resume(session: Session, source?: string): Promise<void> {
  const { saves } = session;
  // In a terminal a name is given for one run of games, so a visitor has none.
  if (source !== undefined) return play(session, openShared(saves, readFileOrLink(source), ''), '');
  const latest = latestUnfinished(saves);
  if (!latest) throw new Error('There is no unfinished game to resume.');
  await play(session, latest);
}

export async function reviewAndRetry(
  session: Session,
  match: Match,
  options?: { reveal?: boolean },
): Promise<void> {
  const retry = await review(session.screen, openForReview(session.saves, match), options);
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
