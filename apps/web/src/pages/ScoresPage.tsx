import {
  describeGameCount,
  describeProgress,
  matchTitle,
  standingsOf,
  wasPlayed,
  winnerOf,
  type SavedGame,
  type Standing,
} from '@last-move/engine';
import { useEffect, useState, type ReactNode } from 'react';
import { navigate, playAddress, reviewAddress } from '../app/router.ts';
import { savedGames, unreadableGames } from '../app/shelf.ts';
import { Button } from '../ui/Button.tsx';
import { PageTitle } from '../ui/PageTitle.tsx';
import { OpenGame } from './OpenGame.tsx';

function StandingCard({ standing }: { standing: Standing }): ReactNode {
  return (
    <li className="standing card padded">
      <h2>{standing.title}</h2>
      <dl>
        {standing.rivals.map(({ name, wins }, index) => (
          <div key={index}>
            <dt>{name}</dt>
            <dd>{wins}</dd>
          </div>
        ))}
      </dl>
      <p className="aside">{describeGameCount(standing)}</p>
    </li>
  );
}

function GameRow({ game: { id, record, savedAt } }: { game: SavedGame }): ReactNode {
  const when = new Date(savedAt).toLocaleString(undefined, {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  return (
    <li>
      <p id={`game-${id}`}>
        <strong>{describeProgress(record)}</strong>
        <span className="aside">
          {matchTitle(record)} · {when}
        </span>
      </p>
      <Button aria-describedby={`game-${id}`} onClick={() => navigate(playAddress(record), id)}>
        {winnerOf(record) ? 'Open' : 'Resume'}
      </Button>
      <Button aria-describedby={`game-${id}`} onClick={() => navigate(reviewAddress(record))}>
        Review
      </Button>
    </li>
  );
}

export function ScoresPage(): ReactNode {
  const [games, setGames] = useState(savedGames);
  useEffect(() => {
    const followOtherTabs = (): void => setGames(savedGames());
    addEventListener('storage', followOtherTabs);
    return () => removeEventListener('storage', followOtherTabs);
  }, []);
  const standings = standingsOf(games.map(({ record }) => record));
  const played = games.filter(({ record }) => wasPlayed(record));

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
