import { GAMES, describeProgress, makeLink, matchTitle, type SavedGame } from '@last-move/engine';
import { play } from './play.ts';
import { playedGames, unfinishedGames } from '../saves/latest.ts';
import type { Session } from '../session.ts';
import { reviewAndRetry } from './open.ts';
import { showRules } from './rules.ts';
import { showScores } from './scores.ts';
import { setUpAndPlay } from './setup-menu.ts';

interface Item {
  value: string;
  label: string;
  run(session: Session): Promise<void> | void;
}

/** Lets the player pick one of the games, then hands it on. */
async function withOneOf(
  { screen }: Session,
  games: SavedGame[],
  then: (game: SavedGame) => Promise<void> | void,
): Promise<void> {
  if (games.length === 0) return screen.say('There is no such game yet.');
  const choices = games.map(({ id, match, savedAt }) => {
    const when = new Date(savedAt).toLocaleString(undefined, {
      dateStyle: 'short',
      timeStyle: 'short',
    });
    return { value: id, label: `${matchTitle(match)}. ${describeProgress(match)}. ${when}` };
  });
  const chosen = await screen.choose('Which game?', [...choices, { value: 'back', label: 'Back' }]);
  const game = games.find(({ id }) => id === chosen);
  if (game) await then(game);
}

const ITEMS: Item[] = [
  ...GAMES.map((game): Item => ({
    value: game.name,
    label: `Play ${game.title}`,
    run: (session) => setUpAndPlay(session, game),
  })),
  {
    value: 'web',
    label: 'Play in the browser',
    run: async (session) => (await import('./web.ts')).webFromMenu(session),
  },
  {
    value: 'resume',
    label: 'Resume a game',
    run: (session) =>
      withOneOf(session, unfinishedGames(session.store), (game) => play(session, game)),
  },
  {
    value: 'review',
    label: 'Review a game',
    run: (session) =>
      withOneOf(session, playedGames(session.store), ({ match }) => reviewAndRetry(session, match)),
  },
  {
    value: 'export',
    label: 'Share a game as a link',
    run: (session) =>
      withOneOf(session, playedGames(session.store), ({ match }) =>
        session.screen.draw([makeLink(match)]),
      ),
  },
  { value: 'scores', label: 'Scores', run: showScores },
  { value: 'rules', label: 'Rules', run: showRules },
];

export async function menu(session: Session): Promise<void> {
  const choices = [...ITEMS, { value: 'quit', label: 'Quit' }];
  for (;;) {
    const chosen = await session.screen.choose('What would you like to do?', choices);
    const item = ITEMS.find(({ value }) => value === chosen);
    if (!item) return;
    await item.run(session);
  }
}
