import type { GameEvent, Match } from '@last-move/engine';
import {
  Saves,
  openShared,
  startGame,
  type Offer,
  type PlayOptions,
  type RunningGame,
  type Store,
  type Stored,
} from '../src/index.ts';

/** A store in memory. It refuses to write once its `room` for writes has run out. */
export function memoryStore() {
  const games = new Map<string, Stored>();
  const solved = new Set<string>();
  const disk = { games, room: Infinity };
  function takeRoom() {
    if (disk.room <= 0) throw new Error('The disk is full.');
    disk.room--;
  }
  const store: Store = {
    list: () => [...games.values()],
    read: (key) => games.get(key),
    update(key, change) {
      const changed = change(games.get(key));
      if (!changed) return;
      takeRoom();
      games.set(key, { key, match: changed.match, savedAt: changed.savedAt });
    },
    remove: (key) => void games.delete(key),
    solved: () => [...solved],
    markSolved: (id) => (takeRoom(), void solved.add(id)),
  };
  return Object.assign(disk, store);
}

export const newSaves = (store: Store = memoryStore()) =>
  new Saves(store, (error) => {
    throw error;
  });

/** A running game or puzzle, as a front end holds it. */
export function holding({ actor, view, send, catchUp, keepBoth }: RunningGame) {
  const tab = {
    close: () => void actor.stop(),
    view: () => view.get(),
    match: () => tab.view().match,
    score: () => tab.view().score,
    can: ({ type }: Offer) => tab.view().can[type],
    catchUp,
    recount: () => (catchUp(), tab.view()),
    keepBoth: () => (keepBoth(), tab.view()),
    send: (event: GameEvent) => (send(event), tab.view()),
    play(...moves: string[]) {
      for (const move of moves) send({ type: 'MOVE', move });
      return tab;
    },
  };
  return tab;
}

export type Tab = ReturnType<typeof holding>;

/** Opens a game as if from a link. */
export function openTab(match: Match, saves = newSaves(), options: Partial<PlayOptions> = {}) {
  const opened = openShared(saves, match, options.ownName ?? match.record.setup.names[0] ?? '');
  return holding(startGame(opened, { saves, isOnBoard: false, ...options }));
}
