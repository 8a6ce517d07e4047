import { randomId, sameData, type Fact } from '@last-move/engine';
import type { OpenedGame, Saves } from './saves/saves.ts';

export function isRematch(fact: Fact): boolean {
  return fact.type === 'started' && fact.origin === 'rematch';
}

/** The open game after a fact. It is saved from the player's first move in it, and at every change. */
export function autosave(saves: Saves | undefined, current: OpenedGame, fact: Fact): OpenedGame {
  const before = isRematch(fact) ? undefined : current;
  const isHumansMove = fact.type === 'moved' && fact.turn.player === 'human';
  // A game that a human has played in needs an id, so that a link to it can be recognised.
  const needsId = isHumansMove || fact.type === 'undone';
  const id = before?.match.record.id ?? (needsId ? randomId() : undefined);
  const match = { ...fact.match, record: { ...fact.match.record, id } };

  if (before && sameData({ ...before.match.record, ...match.record }, before.match.record))
    return before;
  if (before?.key === undefined && !isHumansMove)
    return fact.type === 'undone' ? { match } : { ...before, match };
  if (before?.key !== undefined && fact.type === 'moved' && !isHumansMove) {
    saves?.saveReply(match, before.key, before.match);
    return { match, key: before.key };
  }
  return { match, key: saves?.save(match, before) };
}
