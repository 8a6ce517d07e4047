import {
  QUALITY_WORDS,
  canRetry,
  describeBetterMove,
  describeProgress,
  describeTurn,
  describeTurningPoint,
  lessonOf,
  matchTitle,
  reviewOf,
  type Match,
} from '@last-move/engine';
import { retryOf } from '@last-move/play';
import { Leaving, type Screen } from '../screen/screen.ts';

async function askAboutRetry(screen: Screen): Promise<'retry' | 'show' | 'quit'> {
  try {
    return await screen.choose('Can you find the better move?', [
      { value: 'retry', label: 'Retry from there' },
      { value: 'show', label: 'Show the answer' },
      { value: 'quit', label: 'Leave it for now' },
    ]);
  } catch (error) {
    // With nobody there to ask, the whole review is what was wanted.
    if (error instanceof Leaving && error.isEndOfInput) return 'show';
    throw error;
  }
}

/** Resolves to the game at its turning point, if the player wants to retry from there. */
export async function reviewInLines(
  screen: Screen,
  match: Match,
  { reveal = false } = {},
): Promise<Match | undefined> {
  const result = reviewOf(match);
  const { turns, turningPoint } = result;
  const lines = turns.map(
    (turn) => `${turn.index + 1}. ${describeTurn(match, turn)}: ${QUALITY_WORDS[turn.quality]}`,
  );
  screen.say(`${matchTitle(match)}. ${describeProgress(match)}.`, 'result');
  screen.say(lines.join('\n') || 'No move has been made.');
  screen.say(describeTurningPoint(match, result), 'coach');

  if (turningPoint && canRetry(match, turningPoint) && !reveal) {
    const wish = await askAboutRetry(screen);
    if (wish !== 'show') return wish === 'retry' ? retryOf(match, turningPoint.index) : undefined;
  }
  if (turningPoint) screen.say(describeBetterMove(match, turningPoint), 'coach');
  screen.say(`The winning idea: ${lessonOf(match).idea}`);
  return undefined;
}
