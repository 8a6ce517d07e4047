import type { Definition } from '../game.ts';
import { quote } from '../words/text.ts';
import { damaged, type GameRecord } from './record.ts';
import type { Move, Rules } from './rules.ts';
import { otherSeat, playerAt, type Player, type Seat, type Seating } from './seats.ts';

export interface Turn<Position = unknown> {
  seat: Seat;
  player: Player;
  move: Move;
  from: Position;
  to: Position;
}

/** A record, replayed. */
export interface Match<Setup extends Seating = Seating, Position = unknown> {
  game: Definition<Setup, Position>;
  record: GameRecord<Setup>;
  rules: Rules<Position>;
  turns: Turn<Position>[];
  position: Position;
  /** Whose move it is. */
  seat: Seat;
  legalMoves: Move[];
  winner: Seat | null;
}

// The records of one game share their set-up, and so their rules and all that is solved of them.
const rulesBySetup = new WeakMap<Seating, Rules>();

export function rulesOf<Setup extends Seating, Position>(
  game: Definition<Setup, Position>,
  setup: Setup,
): Rules<Position> {
  const rules = (rulesBySetup.get(setup) as Rules<Position> | undefined) ?? game.rules(setup);
  rulesBySetup.set(setup, rules);
  return rules;
}

/** Throws a `RecordError` at the first move that is not legal. */
export function replay<Setup extends Seating, Position>(
  game: Definition<Setup, Position>,
  record: GameRecord<Setup>,
): Match<Setup, Position> {
  const { setup } = record;
  const rules = rulesOf(game, setup);
  const turns: Turn<Position>[] = [];
  let position = rules.start;
  let seat: Seat = 1;
  for (const move of record.moves) {
    if (!rules.legalMoves(position).includes(move)) {
      throw damaged(`move ${turns.length + 1}, ${quote(move)}, is not legal`);
    }
    const to = rules.play(position, move);
    turns.push({ seat, player: playerAt(setup, seat), move, from: position, to });
    position = to;
    seat = otherSeat(seat);
  }
  const legalMoves = rules.legalMoves(position);
  const winner =
    legalMoves.length > 0 ? null : rules.moverWinsAtEnd(position) ? seat : otherSeat(seat);
  return { game, record, rules, turns, position, seat, legalMoves, winner };
}

/** The match as it stood after its first `moves` moves. */
export function earlier<Setup extends Seating, Position>(
  { game, record }: Match<Setup, Position>,
  moves: number,
): Match<Setup, Position> {
  return replay(game, { ...record, moves: record.moves.slice(0, moves) });
}

/** Its place among the moves, or -1. */
export function lastHumanMove({ turns }: Match): number {
  return turns.findLastIndex(({ player }) => player === 'human');
}

export function humanHasMoved(match: Match): boolean {
  return lastHumanMove(match) >= 0;
}
