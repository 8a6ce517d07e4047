import { GAMES, namePosition } from '@last-move/engine';
import { countOf } from '@last-move/engine/text';
import { dailyProgress } from '@last-move/learning';
import type { SavedGame } from '@last-move/play';
import { pick, unlessBack, withWayBack } from '../screen/menus.ts';
import type { MenuChoice } from '../screen/screen.ts';
import type { Session } from '../session.ts';
import { backUpOrRestore } from './backup-menu.ts';
import { withSavedGame } from './games.ts';
import { climbLadder } from './ladder.ts';
import { latestUnfinished } from './open.ts';
import { play } from './play.ts';
import { showRules } from './rules.ts';
import { showScores } from './scores.ts';
import { setUpAndPlay } from './setup-menu.ts';

interface Item extends MenuChoice {
  run: (session: Session) => Promise<void> | void;
}

const MOST_ITEMS = 7;

const playPuzzles = async (session: Session, name?: string): Promise<void> =>
  (await import('./puzzles.ts')).playPuzzles(session, name);

const GAME_ITEMS = GAMES.map((game): Item => ({
  value: game.name,
  label: `Play ${game.title}`,
  run: (session) => setUpAndPlay(session, game),
}));

const LADDER: Item = { value: 'ladder', label: 'Climb the ladder', run: climbLadder };
const QUIT: MenuChoice = { value: 'quit', label: 'Quit' };

const LESS_USED: Item[] = [
  { value: 'puzzles', label: 'Puzzles', run: playPuzzles },
  { value: 'games', label: 'List or delete games', run: withSavedGame },
  { value: 'scores', label: 'Scores', run: showScores },
  { value: 'rules', label: 'Rules', run: ({ screen }) => showRules(screen) },
  {
    value: 'web',
    label: 'Play in the browser',
    run: async (session) => (await import('./web.ts')).webFromMenu(session),
  },
  { value: 'backup', label: 'Back up or restore', run: backUpOrRestore },
];

function continueItem(game: SavedGame): Item {
  return {
    value: 'continue',
    label: 'Continue',
    hint: `${game.match.game.title}, at ${namePosition(game.match)}`,
    run: (session) => play(session, game),
  };
}

function todaysItem({ saves }: Session): Item {
  const { isSolvedToday, streak } = dailyProgress(saves.solved(), new Date());
  const streakNote = streak > 0 ? `, streak: ${countOf(streak, 'day')}` : '';
  return {
    value: 'today',
    label: `Today's puzzle${isSolvedToday ? ' (solved)' : ''}${streakNote}`,
    run: (session) => playPuzzles(session, 'today'),
  };
}

function mainMenu(session: Session): Item[] {
  const unfinished = latestUnfinished(session.saves);
  const first = unfinished ? [continueItem(unfinished)] : [];
  const items = [...first, ...GAME_ITEMS, LADDER, todaysItem(session)];
  const room = MOST_ITEMS - 2;
  const more: Item = {
    value: 'more',
    label: 'More',
    hint: 'puzzles, saved games, scores, rules',
    run: () =>
      withWayBack(
        () => pick(session.screen, 'More', [...items.slice(room), ...LESS_USED]),
        ({ run }) => run(session),
      ),
  };
  return [...items.slice(0, room), more];
}

export async function menu(session: Session): Promise<void> {
  for (;;) {
    const items = mainMenu(session);
    const chosen = await session.screen.choose(
      'What would you like to do?',
      [...items, QUIT],
      'quit',
    );
    const item = items.find(({ value }) => value === chosen);
    if (!item) return;
    await unlessBack(Promise.resolve(item.run(session)));
  }
}
