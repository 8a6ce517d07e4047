import {
  GAMES,
  RecordError,
  defaultSetup,
  gameNamed,
  makeLink,
  newRecord,
  openRecord,
  openTable,
  replay,
  underName,
  visit,
  type Game,
  type Match,
  type OpenedGame,
} from '@last-move/engine';
import { openPacedTable, type PacedTable } from '../game/paced-table.ts';
import { addEntry, amendEntry, currentEntry, openDialog } from './history.ts';
import { ownName, saves } from './saves.ts';
import { createSignal } from './signal.ts';

// A game's address is its link, so it can always be shared, and a reload loses nothing.

export type Page =
  | { name: 'home' }
  | { name: 'scores' }
  | { name: 'game'; game: Game; table: PacedTable }
  | { name: 'review'; match: Match }
  | { name: 'learn'; place: string; rest: string }
  | { name: 'problem'; message: string };

const LEARNING_PLACES = ['learn', 'puzzle', 'backwards', 'class', 'worksheet'];

export const route = createSignal<{ page: Page; visit: number }>({
  page: { name: 'home' },
  visit: 0,
});

export const playAddress = (match: Match): string => `#${makeLink(match)}`;
export const reviewAddress = (match: Match): string => `#/review/${makeLink(match)}`;

function gamePage(opened: OpenedGame): Page {
  const game = gameNamed(opened.match.game.name);
  const table = openPacedTable(
    (inspect) => openTable(game, opened, { saves, ownName: ownName(), inspect }),
    (match) => amendEntry({}, playAddress(match)),
  );
  return { name: 'game', game, table };
}

/** The latest game of its kind, or once that is over a new one with the same set-up. */
function currentGame(game: Game): OpenedGame {
  const latest = saves.list().find(({ match }) => match.game.name === game.name);
  if (latest && !latest.match.winner) return latest;
  const setup = underName(latest?.match.record.setup ?? defaultSetup(game), ownName());
  return { match: replay(game, newRecord(game, setup)) };
}

function pageAt(address: string): Page {
  // Whatever a chat or a tracker has put after a page's name is no part of it.
  const place = /^#\/?([a-z]*)(?![\w%])/.exec(address)?.[1];
  const game = GAMES.find(({ name }) => name === place);
  if (game) return gamePage(currentGame(game));
  if (place === 'scores') return { name: 'scores' };
  if (place && LEARNING_PLACES.includes(place))
    return { name: 'learn', place, rest: address.slice(address.indexOf(place) + place.length + 1) };
  if (/^#?\/?([?.)].*)?$/.test(address)) return { name: 'home' };
  try {
    const match = openRecord(address, GAMES);
    return place === 'review'
      ? { name: 'review', match: saves.review(match) }
      : gamePage(visit(saves, match, ownName()));
  } catch (error) {
    if (!(error instanceof RecordError)) throw error;
    return { name: 'problem', message: error.message };
  }
}

function arrive(): void {
  const { visit: number = Math.random(), dialog } = currentEntry();
  openDialog.set(dialog);
  if (number === route.get().visit) return;
  amendEntry({ visit: number });
  route.set({ page: pageAt(location.hash), visit: number });
}

export function navigate(address: string): void {
  addEntry(address);
  arrive();
}

export function followHistory(): void {
  // Browsers send this for a followed `#` link too, not only for back and forward.
  addEventListener('popstate', arrive);
  arrive();
}
