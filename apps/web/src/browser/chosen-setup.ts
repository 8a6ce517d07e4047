import { humanHasMoved, makeLink, type Fact, type Game, type Match } from '@last-move/engine';
import { setupOnly } from '@last-move/play';
import { readDraftOfGame, writeDraft } from './storage.ts';

// A game is saved from the player's first move. Until then a set-up that they have chosen, by a
// form, Options or a link, waits here until they move in it or choose another of that game.

interface ChosenSetup {
  match: Match;
  /** The player has not moved in another game of its kind since. */
  isLatest: boolean;
}

const draftName = (game: Game): string => `setup/${game.name}`;

export function chosenSetup(game: Game): ChosenSetup | undefined {
  const draft = readDraftOfGame(draftName(game));
  return draft && { match: draft.match, isLatest: draft.isLatest === true };
}

export function keepSetup(match: Match, isLatest = true): void {
  writeDraft(draftName(match.game), { link: makeLink(match), isLatest });
}

/** A game with equal rules but its own seed, such as one that Play has started, is another game. */
function isFrom(chosen: ChosenSetup, match: Match): boolean {
  return makeLink(setupOnly(chosen.match)) === makeLink(setupOnly(match));
}

/** The waiting set-up, if this game is that one, and another tab has seen help in it. */
export function helpedElsewhere(match: Match): { match: Match } | undefined {
  if (match.record.helped || humanHasMoved(match)) return undefined;
  const chosen = chosenSetup(match.game);
  return chosen?.match.record.helped && isFrom(chosen, match) ? { match: chosen.match } : undefined;
}

/** Brings the chosen set-up up to date with something that has happened in a game. */
export function followFact(fact: Fact): void {
  const { match } = fact;
  if (fact.type === 'started' && fact.origin === 'options') return keepSetup(match);
  const isHumansMove = fact.type === 'moved' && fact.turn.player === 'human';
  const isEarlyHelp = ['hinted', 'peeked'].includes(fact.type) && !humanHasMoved(match);
  const chosen = (isHumansMove || isEarlyHelp) && chosenSetup(match.game);
  if (!chosen) return;

  if (!isFrom(chosen, match)) keepSetup(chosen.match, chosen.isLatest && !isHumansMove);
  else if (isHumansMove) writeDraft(draftName(match.game), null);
  else keepSetup(match);
}
