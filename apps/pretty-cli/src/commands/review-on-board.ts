import type { Match } from '@last-move/engine';
import { retryOf } from '@last-move/play';
import { helpWithReview, showHelp } from '../board/help.ts';
import { afterReviewKey, canRetryHere, drawReview, openReview } from '../board/review.ts';
import type { FullScreen } from '../screen/screen.ts';

/** Resolves to the game at the position in sight, if the player wants to retry from there. */
export async function reviewOnBoard(window: FullScreen, match: Match): Promise<Match | undefined> {
  for (let state = openReview(match); ;) {
    const key = await window.readKey((size) => drawReview(state, size));
    if (key === 'q') return undefined;
    if (key === 'r' && canRetryHere(state)) return retryOf(match, state.index);
    if (key === '?') await showHelp(window, helpWithReview(match));
    else state = afterReviewKey(state, key);
  }
}
