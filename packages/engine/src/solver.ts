import type { Move, Rules } from './game.ts';

const solved = new WeakMap<object, Map<number, boolean>>();

/** Whether the player to move wins against every defence. Exact: it searches to the end. */
export function moverWins<Position>(rules: Rules<never, Position>, position: Position): boolean {
  const known = solved.get(rules) ?? new Map<number, boolean>();
  solved.set(rules, known);

  function search(from: Position): boolean {
    let wins = known.get(rules.key(from));
    if (wins === undefined) {
      const moves = rules.legalMoves(from);
      wins =
        moves.length === 0
          ? rules.moverWinsAtEnd(from)
          : moves.some((move) => !search(rules.play(from, move)));
      known.set(rules.key(from), wins);
    }
    return wins;
  }
  return search(position);
}

export function winningMoves<Position>(rules: Rules<never, Position>, position: Position): Move[] {
  return rules.legalMoves(position).filter((move) => !moverWins(rules, rules.play(position, move)));
}
