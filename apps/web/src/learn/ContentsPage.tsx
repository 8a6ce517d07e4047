import { GAMES, newRecord, replay, type Game } from '@last-move/engine';
import { LESSONS, PUZZLES, chaptersOf, nextPuzzle } from '@last-move/learning';
import type { ReactNode } from 'react';
import { useRefresh } from '../browser/other-tabs.ts';
import { saves } from '../browser/saves.ts';
import { drawingOf } from '../games/index.ts';
import { DailyCard } from '../pages/DailyCard.tsx';
import { KeepOffer } from '../pages/KeepOffer.tsx';
import { LinkButton } from '../ui/Button.tsx';
import { Page } from '../ui/Page.tsx';
import { PageTitle } from '../ui/PageTitle.tsx';
import { puzzleAddress } from './addresses.ts';
import { Chapter } from './Chapter.tsx';
import { ThoughtQuestionButton, ThoughtQuestionDialog } from './ThoughtQuestion.tsx';
import './contents.css';

function WorkItOutCard({ game }: { game: Game }): ReactNode {
  const { scenery, Figure } = drawingOf(game);
  return (
    <a className="lesson-card card" href={`#/backwards/${game.name}`}>
      <span className="horizon banner" data-scenery={scenery} aria-hidden="true">
        <span className="figure">
          <Figure match={replay(game, newRecord(game))} />
        </span>
      </span>
      <span>
        <small className="kicker">Work it out</small> <strong>{game.title}</strong>
      </span>
    </a>
  );
}

function Puzzles(): ReactNode {
  const solved = saves.solved();
  const next = nextPuzzle(solved);
  const count = PUZZLES.filter(({ id }) => solved.has(id)).length;
  return (
    <section className="puzzles card">
      <header className="row wrapping">
        <div>
          <h2>Puzzles</h2>
          <p>{`${count} of ${PUZZLES.length} solved`}</p>
        </div>
        {next && (
          <LinkButton isPrimary href={puzzleAddress(next)}>
            {count > 0 ? 'Next puzzle' : 'First puzzle'}
          </LinkButton>
        )}
      </header>
      <ol className="chapters">
        {chaptersOf(PUZZLES).map(([title, puzzles]) => (
          <li key={title}>
            <Chapter puzzles={puzzles} solved={solved} next={next} />
          </li>
        ))}
      </ol>
    </section>
  );
}

export function ContentsPage(): ReactNode {
  useRefresh();
  return (
    <Page>
      <div className="learn-heading row wrapping">
        <PageTitle>Learn</PageTitle>
        <p className="aside">Start from the end, and find the way to win.</p>
      </div>
      <KeepOffer />
      <div className="lessons">
        {LESSONS.map(({ game }) => (
          <WorkItOutCard key={game.name} game={game} />
        ))}
        <div className="more-lessons row wrapping">
          <LinkButton icon="share" href="#/class">
            For a class
          </LinkButton>
          {GAMES.map((game) => (
            <ThoughtQuestionButton key={game.name} game={game} />
          ))}
        </div>
        <DailyCard />
      </div>
      <Puzzles />
      {GAMES.map((game) => (
        <ThoughtQuestionDialog key={game.name} game={game} />
      ))}
    </Page>
  );
}
