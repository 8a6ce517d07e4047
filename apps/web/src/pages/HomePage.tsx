import { GAME_TITLES, newNimRecord, type GameName } from '@last-move/engine';
import type { ReactNode } from 'react';
import { YearScene } from '../art/YearScene.tsx';
import { Hall } from '../nim/Hall.tsx';
import { PageTitle } from '../ui/PageTitle.tsx';
import './pages.css';

interface PosterProps {
  game: GameName;
  art: ReactNode;
  children: ReactNode;
}

function Poster({ game, art, children }: PosterProps): ReactNode {
  return (
    <section className="poster card">
      <div aria-hidden="true">{art}</div>
      <div className="poster-words">
        <h2>{GAME_TITLES[game]}</h2>
        <p>{children}</p>
        <a className="button primary" href={`#/${game}`}>
          Play {GAME_TITLES[game]}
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
      </div>
      <div className="columns">
        <Poster game="days" art={<YearScene />}>
          Raise the day or the month. Whoever names 31 December wins.
        </Poster>
        <Poster game="nim" art={<Hall record={newNimRecord({}, 0)} showsMap={false} />}>
          Toss one to three skulls. Be left with the last, and you are stew.
        </Poster>
      </div>
      <p className="aside footnote">
        Your games stay on this device. <a href="#/scores">See them, or open a shared one.</a>
      </p>
    </>
  );
}
