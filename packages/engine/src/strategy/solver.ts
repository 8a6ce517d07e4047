import type { Move, Rules } from '../rules/rules.ts';

const solved = new WeakMap<Rules, Map<string | number, boolean>>();

/** Whether the player to move wins against every defence. Exact: it searches to the end. */
export function moverWins<Position>(rules: Rules<Position>, position: Position): boolean {
  const known = solved.get(rules) ?? new Map<string | number, boolean>();
  solved.set(rules, known);

  function search(from: Position): boolean {
    const key = rules.key?.(from) ?? JSON.stringify(from);
    let wins = known.get(key);
    if (wins === undefined) {
      const moves = rules.legalMoves(from);
      wins =
        moves.length === 0
          ? rules.moverWinsAtEnd(from)
          : moves.some((move) => !search(rules.play(from, move)));
      known.set(key, wins);
    }
    return wins;
  }
  return search(position);
}

export function winningMoves<Position>(rules: Rules<Position>, position: Position): Move[] {
  return rules.legalMoves(position).filter((move) => !moverWins(rules, rules.play(position, move)));
}

/** A row of an answer key. */
export function solve<Position extends object>(
  rules: Rules,
  position: Position,
): Position & { moverWins: boolean; winningMoves: Move[] } {
  return {
    ...position,
    moverWins: moverWins(rules, position),
    winningMoves: winningMoves(rules, position),
  };
}
