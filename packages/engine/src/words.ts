import { dateName } from './days/words.ts';
import { otherSeat, parseMove, type Level, type Seat } from './game.ts';
import { CHOICE_LABELS } from './nim/words.ts';
import {
  playerAt,
  positionOf,
  rulesOf,
  winnerOf,
  type GameName,
  type GameRecord,
  type PositionOf,
  type Turn,
} from './record.ts';
import { countOf, printable } from './text.ts';

// How the friendly front ends speak of either game. The past tense suits "You" and a name alike.

export const GAME_TITLES: Record<GameName, string> = { days: 'Days of the Year', nim: 'Nim' };

function computerLevel(record: GameRecord): Level | undefined {
  return [playerAt(record, 1), playerAt(record, 2)].find((player) => player !== 'human');
}

export function nameOf(record: GameRecord, seat: Seat): string {
  if (playerAt(record, seat) !== 'human') {
    return record.game === 'nim' ? 'The chieftain' : 'The computer';
  }
  const [first = '', second = ''] = record.setup.names.map((name) => printable(name).trim());
  if (playerAt(record, otherSeat(seat)) !== 'human') return first || 'You';
  const given = seat === 1 ? first : second;
  return given && first !== second ? given : `${given || 'Player'} ${seat}`;
}

export function whoseTurn(record: GameRecord, seat: Seat): string {
  const name = nameOf(record, seat);
  return name === 'You' ? 'Your turn' : `${name}'s turn`;
}

export function describePosition(position: PositionOf<GameRecord>): string {
  return 'skulls' in position ? countOf(position.skulls, 'skull') : dateName(position);
}

export function describeTurn(record: GameRecord, { seat, move, to }: Turn): string {
  const deed =
    'skulls' in to
      ? `tossed ${parseMove(move).amount}, leaving ${to.skulls}`
      : `moved to ${dateName(to)}`;
  return `${nameOf(record, seat)} ${deed}`;
}

export function matchTitle(record: GameRecord): string {
  const level = computerLevel(record);
  return `${GAME_TITLES[record.game]}, ${level ? CHOICE_LABELS[level] : 'two players'}`;
}

/** How a game stands: "Ada won, with help", or "At 5 February". */
export function describeProgress(record: GameRecord): string {
  const winner = winnerOf(record);
  const state = winner
    ? `${nameOf(record, winner)} won`
    : `At ${describePosition(positionOf(record))}`;
  return record.helped ? `${state} (help was used)` : state;
}

export function describeSetup(record: GameRecord): string {
  const start = `From ${describePosition(rulesOf(record).start(record.setup))}`;
  const level = computerLevel(record);
  if (!level) return `${start} · Two players`;
  return `${start} · ${CHOICE_LABELS[record.setup.first]} first · ${CHOICE_LABELS[level]}`;
}
