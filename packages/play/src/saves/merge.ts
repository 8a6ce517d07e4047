import { sameData, type Match, type Turn } from '@last-move/engine';

// Two records with one id are copies of one game, as long as the moves of one begin with all the
// moves of the other. If their moves differ, they conflict, and can only be kept as two games.

export function haveSameOrigin({ record: a }: Match, { record: b }: Match): boolean {
  return a.id === b.id && a.seed === b.seed && a.game === b.game && sameData(a.setup, b.setup);
}

export function continues(later: Match, earlier: Match): boolean {
  const hasMove = (move: string, index: number): boolean => move === later.record.moves[index];
  return haveSameOrigin(later, earlier) && earlier.record.moves.every(hasMove);
}

export function areIdentical(a: Match, b: Match): boolean {
  return continues(a, b) && continues(b, a);
}

export function areInConflict(a: Match, b: Match): boolean {
  return haveSameOrigin(a, b) && !continues(a, b) && !continues(b, a);
}

export function markedHelped(match: Match, helped: boolean): Match {
  return helped && !match.record.helped ? { ...match, record: { ...match.record, helped } } : match;
}

/** The copy with more moves, marked as helped if either was. Nothing, if they are not one game. */
export function mergeGames(saved: Match, incoming: Match): Match | undefined {
  if (!continues(saved, incoming))
    return continues(incoming, saved) ? markedHelped(incoming, saved.record.helped) : undefined;
  // Help in an older copy came too late for a game that has been finished without it.
  const isTooLate = saved.winner !== null && incoming.winner === null;
  return markedHelped(saved, incoming.record.helped && !isTooLate);
}

/** The shortest copy that has all the match's moves or, if none has, the longest copy. */
export function closestCopy<Game extends { match: Match }>(
  match: Match,
  games: readonly Game[],
): Game | undefined {
  const copies = games
    .filter((game) => mergeGames(game.match, match))
    .sort((a, b) => a.match.turns.length - b.match.turns.length);
  return copies.find((copy) => continues(copy.match, match)) ?? copies.at(-1);
}

/** The moves that would have to be taken back from a saved copy, to reach the line of another. */
export function turnsToTakeBack(saved: Match, other: Match): Turn[] {
  const parting = saved.turns.findIndex(({ move }, index) => move !== other.record.moves[index]);
  return parting < 0 ? [] : saved.turns.slice(parting);
}
