import { GAMES, type Game } from '@last-move/engine';
import type { ReactNode } from 'react';
import { drawingOf } from '../games/index.ts';
import { PageTitle } from '../ui/PageTitle.tsx';
import './pages.css';

function Poster({ game }: { game: Game }): ReactNode {
  const drawing = drawingOf(game);
  return (
    <section className="poster card">
      <div className="poster-art" aria-hidden="true">
        <drawing.Poster />
      </div>
      <div className="poster-words">
        <h2>{game.title}</h2>
        <p>{drawing.pitch}</p>
        <a className="button primary" href={`#/${game.name}`}>
          Play {game.title}
        </a>
      </div>
    </section>
  );
}

export function HomePage(): ReactNode {
  return (
    <>
      <div className="hero">
        <PageTitle>Two small games. One idea wins each.</PageTitle>
        <p>Learn the rules in a minute. If you lose, the coach shows you where, and then why.</p>
        <a className="button primary" href="#/puzzle/next">
          Try a puzzle
        </a>
      </div>
      <div className="columns">
        {GAMES.map((game) => (
          <Poster key={game.name} game={game} />
        ))}
      </div>
      <p className="aside footnote">
        <a href="#/puzzle/today">Puzzle of the day</a> · <a href="#/backwards">Work it out</a> ·{' '}
        <a href="#/class">For a class</a>
      </p>
      <p className="aside footnote">
        Your games stay on this device. <a href="#/scores">See them, or open a shared one.</a>
      </p>
    </>
  );
}
