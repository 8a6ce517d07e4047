import {
  describeGameCount,
  describeProgress,
  matchTitle,
  standingsOf,
  humanHasMoved,
  type SavedGame,
  type Standing,
} from '@last-move/engine';
import { useEffect, useState, type ReactNode } from 'react';
import { navigate, playAddress, reviewAddress } from '../app/router.ts';
import { store, unreadableGames } from '../app/store.ts';
import { Button } from '../ui/Button.tsx';
import { PageTitle } from '../ui/PageTitle.tsx';
import { OpenGame } from './OpenGame.tsx';

function StandingCard({ standing }: { standing: Standing }): ReactNode {
  return (
    <li className="standing card padded">
      <h2>{standing.title}</h2>
      <dl>
        {standing.rivals.map((name, index) => (
          <div key={index}>
            <dt>{name}</dt>
            <dd>{standing.score[index]}</dd>
          </div>
        ))}
      </dl>
      <p className="aside">{describeGameCount(standing)}</p>
    </li>
  );
}

function GameRow({ game: { id, match, savedAt } }: { game: SavedGame }): ReactNode {
  const when = new Date(savedAt).toLocaleString(undefined, {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  return (
    <li>
      <p id={`game-${id}`}>
        <strong>{describeProgress(match)}</strong>
        <span className="aside">
          {matchTitle(match)} · {when}
        </span>
      </p>
      <Button aria-describedby={`game-${id}`} onClick={() => navigate(playAddress(match), { id })}>
        {match.winner ? 'Open' : 'Resume'}
      </Button>
      <Button aria-describedby={`game-${id}`} onClick={() => navigate(reviewAddress(match))}>
        Review
      </Button>
    </li>
  );
}

export function ScoresPage(): ReactNode {
  const [games, setGames] = useState(() => store.list());
  useEffect(() => {
    const followOtherTabs = (): void => setGames(store.list());
    addEventListener('storage', followOtherTabs);
    return () => removeEventListener('storage', followOtherTabs);
  }, []);
  const standings = standingsOf(games.map(({ match }) => match));
  const played = games.filter(({ match }) => humanHasMoved(match) || match.winner);

  return (
    <div className="stack">
      <PageTitle>Scores</PageTitle>
      {unreadableGames().map(({ id, problem }) => (
        <p className="notice" key={id}>
          Saved game {id} is left untouched. {problem}
        </p>
      ))}
      {standings.length === 0 ? (
        <p>No game has been finished yet.</p>
      ) : (
        <ul className="standings">
          {standings.map((standing, index) => (
            <StandingCard key={index} standing={standing} />
          ))}
        </ul>
      )}
      <div className="columns">
        <section className="card stack padded">
          <h2>Your games</h2>
          {played.length === 0 && <p className="aside">Every game you play is kept here.</p>}
          <ul className="saved-games">
            {played.map((game) => (
              <GameRow key={game.id} game={game} />
            ))}
          </ul>
        </section>
        <OpenGame />
      </div>
    </div>
  );
}
