import { countOf, standingsOf } from '@last-move/engine';
import type { Session } from '../session.ts';

export function showScores({ screen, store }: Session): void {
  const standings = standingsOf(store.list().map(({ record }) => record));
  if (standings.length === 0) screen.say('No game has been finished yet.');
  for (const { title, rivals, games, helpedGames } of standings) {
    const score = rivals.map(({ name, wins }) => `${name} - ${wins}`).join(', ');
    const help = helpedGames > 0 ? `, ${helpedGames} with help` : '';
    screen.say(`${title}\n${score}\n${countOf(games, 'game')}${help}`, 'result');
  }
}
