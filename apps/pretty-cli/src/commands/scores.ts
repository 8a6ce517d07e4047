import { describeGameCount, standingsOf } from '@last-move/play';
import type { Session } from '../session.ts';

export function showScores({ screen, saves }: Session): void {
  const standings = standingsOf(saves.list().map(({ match }) => match));
  if (standings.length === 0) screen.say('No game has been finished yet.');
  for (const standing of standings) {
    const score = standing.rivals.map((name, side) => `${name} - ${standing.score[side]}`);
    screen.say(`${standing.title}\n${score.join(', ')}\n${describeGameCount(standing)}`, 'result');
  }
}
