import { GAMES, RecordError, makeLink, openLink, type Game, type Match } from '@last-move/engine';
import { saves } from './saves.ts';
import { readDraft, writeDraft } from './storage.ts';

// A game is saved from the player's first move. Until then, its set-up waits here.

export function rememberSetup(match: Match): void {
  writeDraft(`setup/${match.game.name}`, { link: makeLink(match), chosenAt: Date.now() });
}

/** The game that was last set up, unless the player has moved in any game of its kind since. */
export function chosenSetup({ name }: Game): Match | undefined {
  const { link, chosenAt } = Object(readDraft(`setup/${name}`)) as Record<string, unknown>;
  const latest = saves.list().find(({ match }) => match.game.name === name);
  if (typeof link !== 'string' || Number(chosenAt) <= (latest?.savedAt ?? 0)) return undefined;
  try {
    return openLink(link, GAMES);
  } catch (error) {
    if (error instanceof RecordError) return undefined;
    throw error;
  }
}
