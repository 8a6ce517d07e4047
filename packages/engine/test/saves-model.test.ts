import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  GAMES,
  Saves,
  gameNamed,
  makeLink,
  memoryStore,
  newRecord,
  openRecord,
  openTable,
  replay,
  visit,
  type Match,
  type Store,
  type Table,
} from '../src/index.ts';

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

function newDevice() {
  const disk = memoryStore();
  const device = {
    disk,
    isFailing: false,
    owed: new Set<string>(),
    playedIn: new Set<string | undefined>(),
    tabs: [] as Table[],
  };
  const store: Store = {
    ...disk,
    update(key, change) {
      disk.update(key, (stored) => {
        const changed = change(stored);
        if (changed && device.isFailing) throw new Error('The disk is full.');
        return changed;
      });
    },
  };
  function open(link: string) {
    const saves = new Saves(store, () => {});
    const opened = visit(saves, openRecord(link, GAMES), '');
    return openTable(gameNamed(opened.match.game.name), opened, { saves, ownName: '' });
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

test('whatever two devices do, no move is lost and every result counts once', () => {
  let results = 0;
  const property = fc.property(deeds, (steps) => {
    const devices = [newDevice(), newDevice()];
    const links = [...SET_UPS];

    for (const { deed, pick, ...where } of steps) {
      const device = devices[where.device];
      const table = device.tabs[where.tab];
      const before = table.match();

      function reopen(link: string) {
        const opened = (device.tabs[where.tab] = device.open(link));
        expect(opened.match().record.moves.slice(0, openRecord(link, GAMES).turns.length)).toEqual(
          openRecord(link, GAMES).record.moves,
        );
      }

      if (deed === 'move' || deed === 'redo') {
        const event =
          deed === 'redo'
            ? ({ type: 'REDO' } as const)
            : ({
                type: 'MOVE',
                move: before.legalMoves[pick % 2] ?? before.legalMoves[0],
              } as const);
        if (!table.can(event)) continue;
        table.send(event);
        device.playedIn.add(table.match().record.id);
        if (!device.isFailing) device.owed.add(lineOf(table.match()));
        links.push(makeLink(table.match()));
      } else if (deed === 'undo') {
        table.send({ type: 'UNDO' });
        // Only the moves that this tab had, and took back within one game, are given up.
        const isGivenUp = (line: string) =>
          lineOf(before).startsWith(line) && !lineOf(table.match()).startsWith(line);
        if (table.match().record.id === before.record.id)
          for (const line of device.owed) if (isGivenUp(line)) device.owed.delete(line);
      } else if (deed === 'hint') table.send({ type: 'HINT' });
      else if (deed === 'rematch') table.send({ type: 'CHOOSE', choice: 'yes' });
      else if (deed === 'reload') reopen(makeLink(before));
      else if (deed === 'link') reopen(makeLink(devices[pick % 2].tabs[pick % 3].match()));
      else if (deed === 'old link') reopen(links[pick % links.length]);
      else if (deed === 'set-up') reopen(SET_UPS[pick % 2]);
      else device.isFailing = !device.isFailing && pick % 2 === 0;

      const stored = device.disk.list().map(({ match }) => match);
      const finished = stored.filter(({ winner }) => winner).map(lineOf);
      expect(
        [...device.owed].filter((line) => !stored.some((match) => lineOf(match).startsWith(line))),
        'lost',
      ).toEqual([]);
      expect(finished, 'doubled').toEqual([...new Set(finished)]);
      expect(
        stored.filter(({ record }) => !device.playedIn.has(record.id)).map(lineOf),
        'only looked at',
      ).toEqual([]);
    }

    for (const device of devices) {
      const games = device.disk.list().filter(({ match }) => match.game.name === 'days');
      const winsOf = (seat: number) => games.filter(({ match }) => match.winner === seat).length;
      expect(device.open(SET_UPS[0]).score()).toEqual([winsOf(1), winsOf(2)]);
      results += winsOf(1) + winsOf(2);
    }
  });
  fc.assert(property, { seed: 10, numRuns: 120 });
  expect(results).toBeGreaterThan(100);
});
