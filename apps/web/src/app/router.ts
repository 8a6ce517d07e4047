import {
  GAMES,
  RecordError,
  humanHasMoved,
  newRecord,
  openRecord,
  replay,
  withPlayerName,
  type Game,
  type Match,
} from '@last-move/engine';
import {
  latestSetup,
  openForReview,
  openShared,
  reviewCountsAsHelp,
  startGame,
  type OpenedGame,
} from '@last-move/play';
import { createAtom } from '@xstate/store';
import { chosenSetup, followFact, helpedElsewhere, keepSetup } from '../browser/chosen-setup.ts';
import { amendEntry, currentEntry } from '../browser/history.ts';
import { currentVisit, linkAddress, navigate, type Visit } from '../browser/navigation.ts';
import { ownName, saves } from '../browser/saves.ts';
import { startWatched, type WatchedPlay } from '../game/watched-play.ts';

export type Page =
  | { name: 'home' }
  | { name: 'scores' }
  | { name: 'ladder'; rest: string }
  | { name: 'game'; play: WatchedPlay }
  | { name: 'review'; match: Match }
  | { name: 'review-warning'; match: Match; onAccept: () => void }
  | { name: 'learn'; place: string; rest: string }
  | { name: 'problem'; message: string }
  | { name: 'crash' };

const LEARNING_PLACES = ['learn', 'puzzle', 'backwards', 'class', 'worksheet'];

export const route = createAtom<{ page: Page; visit: number }>({
  page: { name: 'home' },
  visit: 0,
});

/** The game's actor is started here, outside React, so that no render can repeat a move. */
function gamePage(opened: OpenedGame, earlier?: WatchedPlay): Page {
  const play = startWatched(
    (inspect) => startGame(opened, { saves, ownName: ownName(), inspect, isOnBoard: true }),
    earlier,
  );

  function keepAddressCurrent(): void {
    const { match, key, facts } = play.view.get();
    if (facts.some(({ type }) => type === 'left')) return navigate('#/');
    amendEntry({ key }, linkAddress(match));
  }
  keepAddressCurrent();
  play.view.subscribe(keepAddressCurrent);
  play.actor.on('*', followFact);
  return { name: 'game', play };
}

/** Asks first, if a look would cost the player stars. */
function reviewPage(match: Match, { id, isReturn }: Visit): Page {
  if (!reviewCountsAsHelp(saves, match))
    return { name: 'review', match: openForReview(isReturn ? undefined : saves, match) };
  const onAccept = (): void =>
    show(() => ({ name: 'review', match: openForReview(saves, match) }), id);
  return { name: 'review-warning', match, onAccept };
}

/** The set-up that is waiting, or the latest game, or once that is over a new one like it. */
function currentGame(game: Game): OpenedGame {
  const chosen = chosenSetup(game);
  if (chosen?.isLatest) return openShared(saves, chosen.match, ownName());
  const latest = saves.list().find(({ match }) => match.game.name === game.name);
  if (latest && !latest.match.winner) return latest;
  const setup = withPlayerName(latestSetup(saves, game), ownName());
  return { match: replay(game, newRecord(game, setup)) };
}

function pageAt(visit: Visit): Page {
  const { address, isFirst, isReturn } = visit;
  // Whatever a chat or a tracker has put after a page's name is no part of it.
  const place = /^#\/?([a-z][a-z\d]*(?:-[a-z\d]+)*)(?![\w%])/.exec(address)?.[1] ?? '';
  const game = GAMES.find(({ name }) => name === place);
  if (game) return gamePage(currentGame(game));
  if (place === 'scores') return { name: 'scores' };
  const rest = address.slice(address.indexOf(place) + place.length + 1);
  if (place === 'ladder') return { name: 'ladder', rest };
  if (LEARNING_PLACES.includes(place)) return { name: 'learn', place, rest };
  if (/^#?\/?([?.)].*)?$/.test(address)) return { name: 'home' };
  const match = openRecord(address, GAMES);
  if (place === 'review') return reviewPage(match, visit);
  if (isReturn) return gamePage(saves.find(match, currentEntry().key));
  const opened = openShared(saves, match, ownName());
  const isSetupLink = place !== 'play' && opened.key === undefined && !humanHasMoved(match);
  if (isFirst && isSetupLink) keepSetup(opened.match);
  return gamePage(opened);
}

function pageOrProblem(open: () => Page): Page {
  try {
    return open();
  } catch (error) {
    if (error instanceof RecordError) return { name: 'problem', message: error.message };
    console.error(error);
    return { name: 'crash' };
  }
}

function show(open: () => Page, visit: number): void {
  const { page } = route.get();
  // A pause that is still running must not write to the next page's address.
  if (page.name === 'game') page.play.actor.stop();
  route.set({ page: pageOrProblem(open), visit });
}

currentVisit.subscribe(() => {
  const visit = currentVisit.get();
  if (visit) show(() => pageAt(visit), visit.id);
});

/** A tab shows its game's save, whichever tab has changed it. */
function followSave(): void {
  const { page, visit } = route.get();
  if (page.name !== 'game') return;
  const { play } = page;
  const newer = play.catchUp() ?? helpedElsewhere(play.view.get().match);
  if (newer) show(() => gamePage(newer, play), visit);
}

// A page that the browser kept for its Back button has heard nothing meanwhile.
for (const type of ['storage', 'pageshow']) addEventListener(type, followSave);
