import {
  GAMES,
  gameNamed,
  makeLink,
  newRecord,
  openRecord,
  replay,
  type Match,
} from '@last-move/engine';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Saves } from '../src/saves/saves.ts';
import { gamesIn } from '../src/saves/store.ts';
import { memoryStore, openTab, type Tab } from './tabs.ts';

// Two devices with three tabs each do anything in any order. The model knows only the rulings: it
// notes every line of play that a device is owed, and every game that the device had a hand in.

const SET_UPS = [
  ['days', { start: { day: 29, month: 10 } }],
  ['nim', { skulls: 9, first: 'human' }],
].map(([name, setup]) =>
  makeLink(
    replay(gameNamed(name as string), newRecord(gameNamed(name as string), setup as object, 1)),
  ),
);

const lineOf = ({ record }: Match) =>
  `${record.id}: ${record.moves.map((move) => `${move};`).join('')}`;

function newDevice(isOnBoard: boolean) {
  const disk = memoryStore();
  const device = {
    disk,
    owed: new Set<string>(),
    playedIn: new Set<string | undefined>(),
    tabs: [] as Tab[],
  };
  function open(link: string) {
    const tab = openTab(openRecord(link, GAMES), new Saves(disk, () => {}), { isOnBoard });
    tab.send({ type: 'BEGIN' });
    return tab;
  }
  device.tabs = [0, 1, 0].map((index) => open(SET_UPS[index]));
  return Object.assign(device, { open });
}

const DEEDS = [
  'move',
  'move',
  'move',
  'move',
  'undo',
  'redo',
  'hint',
  'keep both',
  'rematch',
  'reload',
  'link',
  'link',
  'old link',
  'set-up',
  'fail',
] as const;
const deeds = fc.array(
  fc.record({
    device: fc.nat(1),
    tab: fc.nat(2),
    deed: fc.constantFrom(...DEEDS),
    pick: fc.nat(999),
  }),
  { maxLength: 120, size: 'max' },
);

test.each([false, true])(
  'on two devices, no move is lost and every result counts once (with pauses: %s)',
  (isOnBoard) => {
    vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());
    let results = 0;
    const property = fc.property(deeds, (steps) => {
      vi.clearAllTimers();
      const devices = [newDevice(isOnBoard), newDevice(isOnBoard)];
      const links = [...SET_UPS];

      for (const { deed, pick, ...where } of steps) {
        const device = devices[where.device];
        const tab = device.tabs[where.tab];
        if (pick % 3 === 0) vi.advanceTimersByTime(600);
        const before = tab.match();

        function reopen(link: string) {
          tab.close();
          const opened = (device.tabs[where.tab] = device.open(link));
          expect(
            opened.match().record.moves.slice(0, openRecord(link, GAMES).turns.length),
          ).toEqual(openRecord(link, GAMES).record.moves);
        }

        if (deed === 'move' || deed === 'redo') {
          const event =
            deed === 'redo'
              ? ({ type: 'REDO' } as const)
              : ({
                  type: 'MOVE',
                  move: before.legalMoves[pick % 2] ?? before.legalMoves[0],
                } as const);
          if (!tab.can(event)) continue;
          tab.send(event);
          device.playedIn.add(tab.match().record.id);
          if (device.disk.room > 0) device.owed.add(lineOf(tab.match()));
          links.push(makeLink(tab.match()));
        } else if (deed === 'undo') {
          tab.send({ type: 'UNDO' });
          // Only the moves that this tab had, and took back within one game, are given up.
          const isGivenUp = (line: string) =>
            lineOf(before).startsWith(line) && !lineOf(tab.match()).startsWith(line);
          if (tab.match().record.id === before.record.id)
            for (const line of device.owed) if (isGivenUp(line)) device.owed.delete(line);
        } else if (deed === 'hint') tab.send({ type: 'HINT' });
        else if (deed === 'keep both') tab.keepBoth();
        else if (deed === 'rematch') tab.send({ type: 'CHOOSE', choice: 'yes' });
        else if (deed === 'reload') reopen(makeLink(before));
        else if (deed === 'link') reopen(makeLink(devices[pick % 2].tabs[pick % 3].match()));
        else if (deed === 'old link') reopen(links[pick % links.length]);
        else if (deed === 'set-up') reopen(SET_UPS[pick % 2]);
        else device.disk.room = device.disk.room > 0 && pick % 2 === 0 ? 0 : Infinity;

        const stored = gamesIn(device.disk).map(({ match }) => match);
        const finished = stored.filter(({ winner }) => winner).map(lineOf);
        expect(
          [...device.owed].filter(
            (line) => !stored.some((match) => lineOf(match).startsWith(line)),
          ),
          'lost',
        ).toEqual([]);
        expect(finished, 'doubled').toEqual([...new Set(finished)]);
        expect(
          stored.filter(({ record }) => !device.playedIn.has(record.id)).map(lineOf),
          'only looked at',
        ).toEqual([]);
      }

      for (const device of devices) {
        const games = gamesIn(device.disk).filter(({ match }) => match.game.name === 'days');
        const winsOf = (seat: number) => games.filter(({ match }) => match.winner === seat).length;
        expect(device.open(SET_UPS[0]).score()).toEqual([winsOf(1), winsOf(2)]);
        results += winsOf(1) + winsOf(2);
      }
    });
    fc.assert(property, { seed: 10, numRuns: 60 });
    expect(results).toBeGreaterThan(40);
  },
);
