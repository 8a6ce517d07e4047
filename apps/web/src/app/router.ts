import {
  GAMES,
  RecordError,
  gameNamed,
  makeLink,
  newRecord,
  openRecord,
  randomSeed,
  replay,
  restarted,
  sameMatch,
  type Game,
  type Match,
  type OpenedGame,
} from '@last-move/engine';
import { openPacedTable, type PacedTable } from '../game/paced-table.ts';
import { addEntry, amendEntry, currentEntry, openDialog } from './history.ts';
import { createSignal } from './signal.ts';
import { store } from './store.ts';

// A game's address is its link, so it can always be shared.

export type Page =
  | { name: 'home' }
  | { name: 'scores' }
  | { name: 'game'; table: PacedTable }
  | { name: 'review'; match: Match }
  | { name: 'problem'; message: string };

const REVIEW = '#/review/';

export const route = createSignal<{ page: Page; visit: number }>({
  page: { name: 'home' },
  visit: 0,
});

export const playAddress = (match: Match): string => `#${makeLink(match)}`;
export const reviewAddress = (match: Match): string => REVIEW + makeLink(match);

function gamePage(opened: OpenedGame): Page {
  const showInAddress = ({ id, match }: OpenedGame): void => amendEntry({ id }, playAddress(match));
  return {
    name: 'game',
    table: openPacedTable(gameNamed(opened.match.game.name), opened, showInAddress),
  };
}

/** The latest game of its kind, or once that is over a new one with the same set-up. */
function currentGame(game: Game): OpenedGame {
  const latest = store.list().find(({ match }) => match.game.name === game.name);
  if (latest && !latest.match.winner) return latest;
  return {
    match: replay(game, {
      ...restarted(latest?.match.record ?? newRecord(game)),
      seed: randomSeed(),
    }),
  };
}

/** The visitor's own game if the address is one of theirs, and otherwise a game on loan. */
function linkedGame(hash: string): OpenedGame {
  const match = openRecord(hash, GAMES);
  const games = store.list();
  const own = games.find(({ id }) => id === currentEntry().id);
  return own ?? games.find((game) => sameMatch(game.match, match)) ?? { match };
}

function pageAt(hash: string): Page {
  if (['', '#', '#/'].includes(hash)) return { name: 'home' };
  if (hash === '#/scores') return { name: 'scores' };
  const game = GAMES.find(({ name }) => hash === `#/${name}`);
  if (game) return gamePage(currentGame(game));
  try {
    if (hash.startsWith(REVIEW)) return { name: 'review', match: openRecord(hash, GAMES) };
    return gamePage(linkedGame(hash));
  } catch (error) {
    if (!(error instanceof RecordError)) throw error;
    return { name: 'problem', message: error.message };
  }
}

function arrive(): void {
  const { visit = Math.random(), dialog } = currentEntry();
  openDialog.set(dialog);
  if (visit === route.get().visit) return;
  amendEntry({ visit });
  route.set({ page: pageAt(location.hash), visit });
}

export function navigate(
  address: string,
  { id, replaces = false }: { id?: string; replaces?: boolean } = {},
): void {
  addEntry(address, { id }, replaces);
  arrive();
}

export function startGame(match: Match): void {
  navigate(playAddress(match), { id: store.add(match) });
}

export function followHistory(): void {
  // Browsers send this for a followed `#` link too, not only for back and forward.
  addEventListener('popstate', arrive);
  arrive();
}
