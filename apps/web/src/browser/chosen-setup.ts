import {
  GAMES,
  RecordError,
  humanHasMoved,
  makeLink,
  newRecord,
  openLink,
  replay,
  sameData,
  type Fact,
  type Game,
  type Match,
} from '@last-move/engine';
import { placeOf } from '@last-move/learning';
import { setupOnly } from '@last-move/play';
import { readDraft, writeDraft } from './storage.ts';

// A game is saved from the player's first move. Until then its set-up waits here, one for each
// game, until the player moves in it or chooses another.

interface ChosenSetup {
  match: Match;
  /** The player has not moved in another game of its kind since. */
  isLatest: boolean;
}

const draftName = (game: Game): string => `setup/${game.name}`;

export function chosenSetup(game: Game): ChosenSetup | undefined {
  const { link, isLatest } = Object(readDraft(draftName(game))) as Record<string, unknown>;
  if (typeof link !== 'string') return undefined;
  try {
    return { match: openLink(link, GAMES), isLatest: isLatest === true };
  } catch (error) {
    if (error instanceof RecordError) return undefined;
    throw error;
  }
}

export function keepSetup(match: Match, isLatest = true): void {
  writeDraft(draftName(match.game), { link: makeLink(match), isLatest });
}

export function haveSameSetup(a: Match, b: Match): boolean {
  return sameData(setupOnly(a).record.setup, setupOnly(b).record.setup);
}

export function usualMatch(game: Game, opponent: 'human' | 'computer'): Match {
  return replay(game, newRecord(game, { opponent }));
}

/** Home or the ladder always has a button for it. */
function isAlwaysOffered(match: Match): boolean {
  const { game, record } = match;
  const isOnLadder = placeOf(match) !== undefined && record.setup.without.length === 0;
  return isOnLadder || haveSameSetup(match, usualMatch(game, record.setup.opponent));
}

/** Keeps a set-up that the player has come to, unless they can find it again without that. */
export function keepIfSpecial(match: Match): void {
  if (!humanHasMoved(match) && !isAlwaysOffered(match)) keepSetup(match);
}

/** Brings the chosen set-up up to date with something that has happened in a game. */
export function followFact(fact: Fact): void {
  const { match } = fact;
  if (fact.type === 'started' && fact.origin === 'options') return keepSetup(match);
  const isHumansMove = fact.type === 'moved' && fact.turn.player === 'human';
  if (!isHumansMove && !['undone', 'hinted', 'peeked'].includes(fact.type)) return;

  const chosen = chosenSetup(match.game);
  if (!chosen) return keepIfSpecial(match);
  const isChosen = haveSameSetup(chosen.match, match);
  if (isHumansMove && isChosen) writeDraft(draftName(match.game), null);
  else if (isHumansMove && chosen.isLatest) keepSetup(chosen.match, false);
  // Help that is seen before the first move still counts when the player comes back.
  else if (isChosen && !humanHasMoved(match)) keepSetup(match);
}
