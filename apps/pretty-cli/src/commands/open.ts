import type { GameRecord } from '@last-move/engine';
import { play } from '../play/play.ts';
import { latestPlayed, unfinishedGames } from '../saves/latest.ts';
import { readFileOrLink } from '../saves/record-file.ts';
import type { Session } from '../session.ts';
import { review } from './review.ts';

export async function resume(session: Session, source?: string): Promise<void> {
  const game =
    source === undefined ? unfinishedGames(session.store)[0] : { record: readFileOrLink(source) };
  if (!game) throw new Error('There is no unfinished game to resume.');
  await play(session, game);
}

export async function reviewAndRetry(
  session: Session,
  record: GameRecord,
  options?: { reveal?: boolean },
): Promise<void> {
  const retry = await review(session, record, options);
  if (retry) await play(session, { record: retry });
}

export function reviewFrom(
  session: Session,
  source: string | undefined,
  options: { reveal?: boolean },
): Promise<void> {
  const record = source === undefined ? latestPlayed(session.store).record : readFileOrLink(source);
  return reviewAndRetry(session, record, options);
}
