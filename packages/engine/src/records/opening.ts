import { randomId } from '../rules/chance.ts';
import { humanHasMoved, replay, type Match } from '../rules/match.ts';
import { underName } from '../rules/names.ts';
import { restarted, rewound } from '../rules/record.ts';
import type { OpenedGame, Saves } from './saves.ts';

/** A link or a file as a visitor gets it. One that is only a set-up starts a game under their own name. */
export function visit(saves: Saves, match: Match, ownName: string): OpenedGame {
  const opened = saves.open(match);
  if (opened.key !== undefined || humanHasMoved(match)) return opened;
  const { game, record } = match;
  return {
    match: replay(game, { ...record, id: undefined, setup: underName(record.setup, ownName) }),
  };
}

/** Another try from just before the move at `index`. It is a new game, so the old result stands. */
export function retryOf({ game, record }: Match, index: number): Match {
  return replay(game, { ...rewound(record, index), id: randomId() });
}

/** A game's set-up, for others to start from. */
export function setUpOf({ game, record }: Match): Match {
  return replay(game, restarted({ ...record, setup: underName(record.setup, '') }));
}
