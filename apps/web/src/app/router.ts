import {
  RecordError,
  makeLink,
  newDaysRecord,
  newNimRecord,
  parseRecord,
  randomSeed,
  restarted,
  sameRecord,
  winnerOf,
  type DaysRecord,
  type GameName,
  type GameRecord,
  type OpenedGame,
} from '@last-move/engine';
import { sitAtDays } from '../days/sitting.ts';
import type { Sitting } from '../game/sitting.ts';
import { sitAtNim, type NimSitting } from '../nim/sitting.ts';
import { savedGames, shelf } from './shelf.ts';
import { createSignal } from './signal.ts';

// A game's address is its link, so it can always be shared. Which saved game it is, if any,
// stays behind in `history.state`.

export type Page =
  | { name: 'home' }
  | { name: 'scores' }
  | { name: 'days'; sitting: Sitting<DaysRecord> }
  | { name: 'nim'; sitting: NimSitting }
  | { name: 'review'; record: GameRecord }
  | { name: 'problem'; message: string };

const REVIEW = '#/review/';
const ADDRESS_DELAY_MS = 80;

/** `visit` counts navigations, so that each gets a page of its own. */
export const route = createSignal<{ page: Page; visit: number }>({
  page: { name: 'home' },
  visit: 0,
});

export const playAddress = (record: GameRecord): string => `#${makeLink(record)}`;
export const reviewAddress = (record: GameRecord): string => REVIEW + makeLink(record);

const ownId = (): string | undefined => (history.state as { id?: string } | null)?.id;

let addressUpdate: ReturnType<typeof setTimeout> | undefined;

/** Changing the address is slow, so it waits for the move's paint unless a reload would need it. */
function showInAddress({ id, record }: OpenedGame): void {
  const update = (): void => history.replaceState({ id }, '', playAddress(record));
  clearTimeout(addressUpdate);
  if (id !== undefined && id === ownId()) addressUpdate = setTimeout(update, ADDRESS_DELAY_MS);
  else update();
}

function gamePage({ id, record }: OpenedGame): Page {
  return record.game === 'days'
    ? { name: 'days', sitting: sitAtDays({ id, record }, showInAddress) }
    : { name: 'nim', sitting: sitAtNim({ id, record }, showInAddress) };
}

/** The latest game of its kind, or once that is over a new one with the same set-up. */
function currentGame(game: GameName): OpenedGame {
  const latest = savedGames().find(({ record }) => record.game === game);
  if (!latest)
    return { record: { days: newDaysRecord, nim: newNimRecord }[game]({}, randomSeed()) };
  return winnerOf(latest.record) ? { record: restarted(latest.record, randomSeed()) } : latest;
}

/** The visitor's own game if the address is one of theirs, and otherwise a game on loan. */
function linkedGame(hash: string): OpenedGame {
  const record = parseRecord(hash);
  const games = savedGames();
  const own = games.find(({ id }) => id === ownId());
  return own ?? games.find((game) => sameRecord(game.record, record)) ?? { record };
}

function pageAt(hash: string): Page {
  if (['', '#', '#/'].includes(hash)) return { name: 'home' };
  if (hash === '#/scores') return { name: 'scores' };
  if (hash === '#/days') return gamePage(currentGame('days'));
  if (hash === '#/nim') return gamePage(currentGame('nim'));
  try {
    if (hash.startsWith(REVIEW)) return { name: 'review', record: parseRecord(hash) };
    return gamePage(linkedGame(hash));
  } catch (error) {
    if (!(error instanceof RecordError)) throw error;
    return { name: 'problem', message: error.message };
  }
}

function arrive(): void {
  clearTimeout(addressUpdate);
  route.set({ page: pageAt(location.hash), visit: route.get().visit + 1 });
}

export function navigate(address: string, id?: string): void {
  history.pushState({ id }, '', address);
  arrive();
}

export function startGame(record: GameRecord): void {
  navigate(playAddress(record), shelf.add(record));
}

export function followHistory(): void {
  // Browsers send this for a followed `#` link too, not only for back and forward.
  addEventListener('popstate', arrive);
  arrive();
}
