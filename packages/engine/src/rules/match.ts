import type { Game, Match } from './game.ts';
import { quote } from '../words/text.ts';
import { RecordError, damaged, withMove, type GameRecord } from './record.ts';
import type { Move, Rules, Turn } from './rules.ts';
import { otherSeat, playerAt, type Seat, type BaseSetup } from './seats.ts';

// The records of one game share their set-up, and so their rules and all that the solver has found.
const rulesBySetup = new WeakMap<BaseSetup, { madeBy: unknown; rules: Rules }>();

export function rulesOf<Setup extends BaseSetup, Position>(
  game: Game<Setup, Position>,
  setup: Setup,
): Rules<Position> {
  const cached = rulesBySetup.get(setup);
  if (cached?.madeBy === game.rules) return cached.rules as Rules<Position>;
  const rules = game.rules(setup);
  rulesBySetup.set(setup, { madeBy: game.rules, rules });
  return rules;
}

/** Throws a `RecordError` for another game's record, or at the first move that is not legal. */
export function replay<Setup extends BaseSetup, Position>(
  game: Game<Setup, Position>,
  record: GameRecord<Setup>,
): Match<Setup, Position> {
  if (record.game !== game.name)
    throw new RecordError(`This is a record of ${quote(record.game)}, not of ${game.title}.`);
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
export function matchAtMove<Setup extends BaseSetup, Position>(
  { game, record }: Match<Setup, Position>,
  moves: number,
): Match<Setup, Position> {
  return replay(game, { ...record, moves: record.moves.slice(0, moves) });
}

/** Its place among the moves, or -1. */
export function lastHumanMove({ turns }: Match): number {
  return turns.findLastIndex(({ player }) => player === 'human');
}

/** The match after one more move. */
export function matchAfter<Setup extends BaseSetup, Position>(
  { game, record }: Match<Setup, Position>,
  move: Move,
): Match<Setup, Position> {
  return replay(game, withMove(record, move));
}

export function computerHasWon({ winner, record }: Match): boolean {
  return winner !== null && playerAt(record.setup, winner) !== 'human';
}

export function humanHasMoved(match: Match): boolean {
  return lastHumanMove(match) >= 0;
}
