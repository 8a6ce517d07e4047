import type { CalendarDate } from './days/calendar.ts';
import { DAYS_DEFAULTS, daysRules, type DaysSetup } from './days/rules.ts';
import { otherSeat, type Move, type Player, type Rules, type Seat } from './game.ts';
import { NIM_DEFAULTS, nimRules, type NimSetup, type Pile } from './nim/rules.ts';

export const RECORD_VERSION = 1;

interface RecordOf<Name, Setup> {
  version: typeof RECORD_VERSION;
  game: Name;
  setup: Setup;
  seed: number;
  /** Every move, the computer's too. */
  moves: readonly Move[];
  /** A hint, the strategy map, an undo or a retry was used. */
  helped: boolean;
}

export type DaysRecord = RecordOf<'days', DaysSetup>;
export type NimRecord = RecordOf<'nim', NimSetup>;

/** A whole game. Position, turn and winner are all derived from it by replay. */
export type GameRecord = DaysRecord | NimRecord;
export type GameName = GameRecord['game'];

export type PositionOf<R extends GameRecord> = { days: CalendarDate; nim: Pile }[R['game']];

export interface Turn<R extends GameRecord = GameRecord> {
  seat: Seat;
  player: Player;
  move: Move;
  from: PositionOf<R>;
  to: PositionOf<R>;
}

function blankRecord<Name, Setup>(game: Name, setup: Setup, seed: number): RecordOf<Name, Setup> {
  return { version: RECORD_VERSION, game, setup, seed, moves: [], helped: false };
}

export function newDaysRecord(setup: Partial<DaysSetup>, seed: number): DaysRecord {
  return blankRecord('days', { ...DAYS_DEFAULTS, ...setup }, seed);
}

export function newNimRecord(setup: Partial<NimSetup>, seed: number): NimRecord {
  return blankRecord('nim', { ...NIM_DEFAULTS, ...setup }, seed);
}

/** The same set-up, with no move made. */
export function restarted<R extends GameRecord>(record: R, seed: number): R {
  return { ...record, seed, moves: [], helped: false };
}

export function rulesOf<R extends GameRecord>(record: R): Rules<R['setup'], PositionOf<R>> {
  const rules: Rules<unknown, unknown> = { days: daysRules, nim: nimRules }[record.game];
  // The compiler cannot see that a record's name, set-up and position belong together.
  return rules as Rules<R['setup'], PositionOf<R>>;
}

function seatAfter(movesMade: number): Seat {
  return movesMade % 2 === 0 ? 1 : 2;
}

export function seatToMove(record: GameRecord): Seat {
  return seatAfter(record.moves.length);
}

export function playerAt(record: GameRecord, seat: Seat): Player {
  const [first, second] = rulesOf(record).players(record.setup);
  return seat === 1 ? first : second;
}

export function turnsOf<R extends GameRecord>(record: R): Turn<R>[] {
  const rules = rulesOf(record);
  let position = rules.start(record.setup);
  return record.moves.map((move, index) => {
    const seat = seatAfter(index);
    const from = position;
    position = rules.play(from, move);
    return { seat, player: playerAt(record, seat), move, from, to: position };
  });
}

export function positionOf<R extends GameRecord>(record: R): PositionOf<R> {
  const rules = rulesOf(record);
  return record.moves.reduce((from, move) => rules.play(from, move), rules.start(record.setup));
}

export function winnerOf(record: GameRecord): Seat | null {
  const rules = rulesOf(record);
  const position = positionOf(record);
  if (rules.legalMoves(position).length > 0) return null;
  return rules.moverWinsAtEnd(position) ? seatToMove(record) : otherSeat(seatToMove(record));
}

function lastHumanMove(record: GameRecord): number {
  return turnsOf(record).findLastIndex(({ player }) => player === 'human');
}

export function humanHasMoved(record: GameRecord): boolean {
  return lastHumanMove(record) >= 0;
}

/** False for a game that was only set up. */
export function wasPlayed(record: GameRecord): boolean {
  return humanHasMoved(record) || winnerOf(record) !== null;
}

/** The game as it stood before the move at `index`, for another try. */
export function rewound<R extends GameRecord>(record: R, index: number): R {
  return { ...record, moves: record.moves.slice(0, index), helped: true };
}

export function undone<R extends GameRecord>(record: R): R {
  return rewound(record, lastHumanMove(record));
}
