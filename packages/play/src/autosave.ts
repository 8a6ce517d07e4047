import { randomId, sameData, type Fact } from '@last-move/engine';
import { markedHelped } from './saves/merge.ts';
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
  // The chart knows nothing of help that was seen in another tab or terminal. The save does.
  const helped = fact.match.record.helped || (before?.match.record.helped ?? false);
  const match = { ...fact.match, record: { ...fact.match.record, id, helped } };

  if (before && sameData({ ...before.match.record, ...match.record }, before.match.record))
    return before;
  if (before?.key === undefined && !isHumansMove)
    return fact.type === 'undone' ? { match } : { ...before, match };
  const key =
    before?.key !== undefined && fact.type === 'moved' && !isHumansMove
      ? saves?.saveReply(match, before.key, before.match)
      : saves?.save(match, before);
  return { match: markedHelped(match, saves?.at(key)?.match.record.helped ?? false), key };
}
