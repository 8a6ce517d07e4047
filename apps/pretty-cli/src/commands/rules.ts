import { DAYS_RULES, GAME_TITLES, NIM_RULES, type GameName } from '@last-move/engine';
import type { Session } from '../session.ts';

const RULES: Record<GameName, readonly string[]> = {
  days: [...DAYS_RULES, 'Type dates your way: 14, march, 31 Jan, dec 31st or 14/1.'],
  nim: [...NIM_RULES, 'Before your first toss, type options to change the game.'],
};

export function showRules({ screen }: Session, only?: GameName): void {
  for (const game of only ? [only] : (['days', 'nim'] as const)) {
    screen.say(`${GAME_TITLES[game]}\n${RULES[game].join(' ')}`, 'coach');
  }
  screen.say(
    'While you play, type hint (up to three times), undo, map (the answer key), rules or quit.',
  );
}
