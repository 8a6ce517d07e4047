import { styleText } from 'node:util';
import {
  LESSONS,
  MARK_WORDS,
  describeBetterMove,
  describeProgress,
  describeTurn,
  describeTurningPoint,
  matchTitle,
  reviewOf,
  rewound,
  type GameRecord,
  type Mark,
} from '@last-move/engine';
import { Leaving, type Screen } from '../screen/screen.ts';
import type { Session } from '../session.ts';

const MARK_COLOURS: Record<Mark, 'green' | 'red' | 'dim'> = {
  'kept-the-win': 'green',
  'threw-it-away': 'red',
  'already-lost': 'dim',
};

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
export async function review(
  { screen }: Session,
  record: GameRecord,
  { reveal = false } = {},
): Promise<GameRecord | undefined> {
  const result = reviewOf(record);
  const { turns, turningPoint } = result;
  const lines = turns.map((turn) => {
    const mark = styleText(MARK_COLOURS[turn.mark], MARK_WORDS[turn.mark]);
    return `${turn.index + 1}. ${describeTurn(record, turn)}: ${mark}`;
  });
  screen.say(`${matchTitle(record)}. ${describeProgress(record)}.`, 'result');
  screen.say(lines.join('\n') || 'No move has been made.');
  screen.say(describeTurningPoint(record, result), 'coach');

  if (turningPoint?.player === 'human' && !reveal) {
    const wish = await askAboutRetry(screen);
    if (wish !== 'show') return wish === 'retry' ? rewound(record, turningPoint.index) : undefined;
  }
  if (turningPoint) screen.say(describeBetterMove(record, turningPoint), 'coach');
  screen.say(`The winning idea: ${LESSONS[record.game].idea}`);
  return undefined;
}
