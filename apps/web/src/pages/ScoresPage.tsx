import {
  describeGameCount,
  describeRivals,
  standingsOf,
  type SavedGame,
  type Standing,
  type UnreadableGame,
} from '@last-move/play';
import { useState, type ReactNode } from 'react';
import { useOtherTabs } from '../browser/other-tabs.ts';
import { saves } from '../browser/saves.ts';
import { Page } from '../ui/Page.tsx';
import { PageTitle } from '../ui/PageTitle.tsx';
import { Backups, OpenGame } from './Files.tsx';
import { GameList } from './GameList.tsx';

function StandingCard({ standing }: { standing: Standing }): ReactNode {
  return (
    <li className="standing card padded">
      <h2>{describeRivals(standing)}</h2>
      <p>{standing.title}</p>
      <dl className="large-score">
        {standing.rivals.map((name, side) => (
          <div key={side} data-colour={side === 0 ? 'teal' : 'red'}>
            <dt>{name}</dt>
            <dd>{standing.score[side]}</dd>
          </div>
        ))}
      </dl>
      <p className="aside">{describeGameCount(standing)}</p>
    </li>
  );
}

function readSaves(): { games: SavedGame[]; unreadable: UnreadableGame[] } {
  return { games: saves.played(), unreadable: saves.unreadable() };
}

export function ScoresPage(): ReactNode {
  const [{ games, unreadable }, setSaved] = useState(readSaves);
  const [refresh] = useState(() => () => setSaved(readSaves()));
  useOtherTabs(refresh);
  const standings = standingsOf(games.map(({ match }) => match));

  return (
    <Page>
      <PageTitle>Scores</PageTitle>
      {unreadable.map(({ key, problem }) => (
        <p className="notice" key={key}>
          Saved game {key} is left untouched. {problem}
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
        <GameList games={games} onChange={refresh} />
        <div className="stack">
          <OpenGame onRestored={refresh} />
          <Backups onRestored={refresh} />
        </div>
      </div>
    </Page>
  );
}
