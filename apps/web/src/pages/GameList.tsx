import { canReview, describeProgress, describeWholeSetup } from '@last-move/engine';
import { pageOf } from '@last-move/engine/text';
import { newestFirst, type SavedGame } from '@last-move/play';
import { useState, type ReactNode } from 'react';
import { navigate, playAddress, reviewAddress } from '../browser/navigation.ts';
import { saves } from '../browser/saves.ts';
import { Button } from '../ui/Button.tsx';

const PAGE_SIZE = 10;
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

function GameRow({
  game,
  isDeleted,
  onToggle,
}: {
  game: SavedGame;
  isDeleted: boolean;
  onToggle: () => void;
}): ReactNode {
  const { key, match, savedAt } = game;
  const about = `game-${key}`;
  return (
    <li className="row wrapping" data-deleted={isDeleted}>
      <p id={about} aria-live="polite">
        <strong>{isDeleted ? 'Deleted' : describeProgress(match)}</strong>
        <span className="aside">
          {match.game.title} · {describeWholeSetup(match)} ·{' '}
          {WHEN.format(Math.min(Math.abs(savedAt), 8e15))}
        </span>
      </p>
      <Button
        aria-describedby={about}
        isUnavailable={isDeleted}
        onClick={() => navigate(playAddress(match))}
      >
        {match.winner ? 'Open' : 'Resume'}
      </Button>
      <Button
        aria-describedby={about}
        isUnavailable={isDeleted || !canReview(match)}
        onClick={() => navigate(reviewAddress(match))}
      >
        Review
      </Button>
      <Button aria-describedby={about} onClick={onToggle}>
        {isDeleted ? 'Undo' : 'Delete'}
      </Button>
    </li>
  );
}

/** A deleted game keeps its row until the page is left, so that it can be put back. */
export function GameList({
  games,
  onChange,
}: {
  games: SavedGame[];
  onChange: () => void;
}): ReactNode {
  const [wanted, setWanted] = useState(1);
  const [undoers, setUndoers] = useState(new Map<SavedGame, () => void>());
  // A restored backup may have brought a deleted game back.
  const deleted = [...undoers.keys()].filter(({ key }) => !games.some((game) => game.key === key));
  const rows = [...games, ...deleted].sort(newestFirst);
  const { items, number, pages } = pageOf(rows, wanted, PAGE_SIZE);

  function toggle(game: SavedGame): void {
    const undo = undoers.get(game);
    const others = [...undoers].filter(([{ key }]) => key !== game.key);
    undo?.();
    setUndoers(new Map(undo ? others : [...others, [game, saves.remove(game)]]));
    onChange();
  }

  return (
    <section className="card stack padded">
      <h2>Your games</h2>
      {rows.length === 0 && <p className="aside">Every game you play is kept here.</p>}
      {pages > 1 && (
        <nav className="row pager" aria-label="Pages of games">
          <Button
            isRepeatable
            icon="previous"
            aria-label="Newer games"
            isUnavailable={number === 1}
            onClick={() => setWanted(number - 1)}
          />
          <span role="status">{`Page ${number} of ${pages}`}</span>
          <Button
            isRepeatable
            icon="next"
            aria-label="Older games"
            isUnavailable={number === pages}
            onClick={() => setWanted(number + 1)}
          />
        </nav>
      )}
      <ul className="saved-games">
        {items.map((game) => (
          <GameRow
            key={game.key}
            game={game}
            isDeleted={deleted.includes(game)}
            onToggle={() => toggle(game)}
          />
        ))}
      </ul>
    </section>
  );
}
