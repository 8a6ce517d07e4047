import type { Match } from '@last-move/engine';
import { continues } from './saves/merge.ts';
import type { OpenedGame, Saves } from './saves/saves.ts';
import type { SavedGame } from './saves/store.ts';

/**
 * An open game as its save now stands, after whatever other tabs have done.
 * @param earlier The saves when the game was opened.
 */
export function asNowSaved(saves: Saves, open: OpenedGame, earlier: SavedGame[]): OpenedGame {
  const { match } = open;
  if (open.key !== undefined) return saves.at(open.key) ?? { match };

  // A game has no id until its first move. Another tab that makes that move gives it one, but an
  // earlier game from the same set-up link is a different game.
  const withIdOf = (saved: SavedGame): Match =>
    match.record.id !== undefined || earlier.some(({ key }) => key === saved.key)
      ? match
      : { ...match, record: { ...match.record, id: saved.match.record.id } };
  const sameSeed = saves.list().filter((saved) => saved.match.record.seed === match.record.seed);
  const begun = sameSeed.find((saved) => continues(saved.match, withIdOf(saved)));
  // Opening it passes on any help that was seen in this tab.
  return begun ? { ...saves.open(withIdOf(begun)), takenBack: [] } : open;
}
