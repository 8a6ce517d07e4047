import type { Match } from '@last-move/engine';
import { latestPlayed, unfinishedGames } from '../saves/latest.ts';
import { readFileOrLink } from '../saves/record-file.ts';
import type { Session } from '../session.ts';
import { play } from './play.ts';
import { review } from './review.ts';

export async function resume(session: Session, source?: string): Promise<void> {
  const game =
    source === undefined ? unfinishedGames(session.store)[0] : { match: readFileOrLink(source) };
  if (!game) throw new Error('There is no unfinished game to resume.');
  await play(session, game);
}

export async function reviewAndRetry(
  session: Session,
  match: Match,
  options?: { reveal?: boolean },
): Promise<void> {
  const retry = await review(session, match, options);
  if (retry) await play(session, { match: retry });
}

export function reviewFrom(
  session: Session,
  source: string | undefined,
  options: { reveal?: boolean },
): Promise<void> {
  const match = source === undefined ? latestPlayed(session.store).match : readFileOrLink(source);
  return reviewAndRetry(session, match, options);
}
