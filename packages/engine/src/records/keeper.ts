import type { Fact } from '../chart/vocabulary.ts';
import { randomId } from '../rules/chance.ts';
import type { Match } from '../rules/match.ts';
import type { OpenedGame, Saves } from './saves.ts';

function withId(match: Match, id: string | undefined): Match {
  return { ...match, record: { ...match.record, id } };
}

/** Follows a chart's facts, and saves each game from its player's first move in it. */
export function createKeeper(
  saves: Saves,
  opened: OpenedGame,
): { hear(fact: Fact): void; current(): OpenedGame } {
  let current = opened;
  let heard = opened.match.record;

  function hear(fact: Fact): void {
    if (fact.match.record === heard) return;
    heard = fact.match.record;
    const isNewGame =
      (fact.type === 'started' && fact.origin === 'rematch') ||
      (fact.type === 'undone' && fact.isNewGame);
    const before = isNewGame ? undefined : current;
    const isHumansMove = fact.type === 'moved' && fact.turn.player === 'human';
    // A game that holds a human's move needs an id, so that its link can be known again.
    const id =
      before?.match.record.id ?? (isHumansMove || fact.type === 'undone' ? randomId() : undefined);
    const match = withId(fact.match, id);
    current = {
      match,
      key: before?.key !== undefined || isHumansMove ? saves.keep(match, before) : undefined,
    };
  }

  return { hear, current: () => current };
}
