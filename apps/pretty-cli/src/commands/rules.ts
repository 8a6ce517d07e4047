import { GAMES, newRecord, replay, type Match } from '@last-move/engine';
import { drawingOf } from '../games/index.ts';
import type { Session } from '../session.ts';

export function showRules(
  { screen }: Session,
  matches: Match[] = GAMES.map((game) => replay(game, newRecord(game))),
): void {
  for (const { game, record } of matches) {
    const rules = [...game.words.rules(record.setup), drawingOf(game).tip];
    screen.say(`${game.title}\n${rules.join(' ')}`, 'coach');
  }
  screen.say(
    'While you play, type hint (up to three times), undo, redo, map (the answer key), rules or quit.',
  );
}
