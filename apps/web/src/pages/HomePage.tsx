import { GAMES } from '@last-move/engine';
import { capitalised, inWords } from '@last-move/engine/text';
import type { ReactNode } from 'react';
import { useRefresh } from '../browser/other-tabs.ts';
import { Page } from '../ui/Page.tsx';
import { PageTitle } from '../ui/PageTitle.tsx';
import { DailyCard } from './DailyCard.tsx';
import { GameCard } from './GameCard.tsx';
import { KeepOffer } from './KeepOffer.tsx';
import './home.css';

export function HomePage(): ReactNode {
  useRefresh();
  return (
    <Page>
      <div className="tagline unseen">
        <PageTitle>{`${capitalised(inWords(GAMES.length))} small games. One idea wins each.`}</PageTitle>
      </div>
      <KeepOffer />
      <div className="home-cards">
        {GAMES.map((game) => (
          <GameCard key={game.name} game={game} />
        ))}
        <DailyCard />
      </div>
      <p className="footnote aside row wrapping">
        <a href="#/puzzle/next">Try a puzzle</a>
        <a href="#/backwards">Work it out</a>
        <a href="#/class">For a class</a>
      </p>
    </Page>
  );
}
