import type { Match } from '@last-move/engine';
import { exercisesFor, type Study } from '@last-move/learning';
import type { ReactNode } from 'react';
import { drawingOf } from '../games/index.ts';
import { Button, LinkButton } from '../ui/Button.tsx';
import { Page } from '../ui/Page.tsx';
import { PageTitle } from '../ui/PageTitle.tsx';
import { workItOutAddress } from './addresses.ts';
import { RowLabels, gridAreaOf, shapeOf } from './StudyGrid.tsx';
import './worksheet.css';

function PaperGrid({ study, isKey = false }: { study: Study; isKey?: boolean }): ReactNode {
  const safe = study.cells.filter(({ isSafe }) => isSafe).map(({ name }) => name);
  return (
    <div
      className="paper-grid"
      style={shapeOf(study)}
      role="img"
      aria-label={isKey ? `Safe: ${safe.join('; ')}` : 'A grid of the positions'}
    >
      <RowLabels study={study} />
      {study.cells.map((cell) => (
        <span key={cell.name} style={gridAreaOf(cell)} data-safe={isKey && cell.isSafe}>
          {cell.label}
        </span>
      ))}
    </div>
  );
}

function rulesInBrief({ game, record, rules }: Match): string {
  return `From ${game.words.position(rules.start)}. ${game.words.summary(record.setup)}`;
}

/** The game, its start and its rules, so that sheets for different lessons can be told apart. */
function SheetTitle({ match, isKey = false }: { match: Match; isKey?: boolean }): ReactNode {
  return (
    <h2>
      {`${isKey ? 'Key: ' : ''}${match.game.title}`} <small>{rulesInBrief(match)}</small>
    </h2>
  );
}

export function WorksheetPage({ study }: { study: Study }): ReactNode {
  const { match } = study;
  const { game, record } = match;
  const exercises = exercisesFor(study);
  const { Paper } = drawingOf(game);

  return (
    <Page>
      <div className="stack worksheet">
        <div className="worksheet-bar row wrapping unprinted">
          <div>
            <PageTitle inFull={`Worksheet: ${game.title}. ${rulesInBrief(match)}`}>
              Worksheet
            </PageTitle>
            <p className="aside">The second page is the answer key.</p>
          </div>
          <LinkButton href={workItOutAddress(match)}>Work it out</LinkButton>
          <Button isPrimary onClick={() => print()}>
            Print
          </Button>
        </div>
        <article className="sheet">
          <header>
            <SheetTitle match={match} />
            <p>Name:</p>
          </header>
          <p>{game.words.rules({ ...record.setup, opponent: 'human' }).join(' ')}</p>
          <h3>Play with a partner, in pencil</h3>
          {Paper ? <Paper match={match} /> : <PaperGrid study={study} />}
          <h3>Work backwards</h3>
          <p>
            Start at the end. Circle a position if it is safe to leave for the other player. Cross
            it out if a move leads from it to a circle. {study.note}
          </p>
          <PaperGrid study={study} />
          <ol className="exercises">
            {exercises.map(({ question }) => (
              <li key={question}>{question}</li>
            ))}
          </ol>
        </article>
        <article className="sheet">
          <SheetTitle match={match} isKey />
          <p>The black positions are safe to leave. {study.note}</p>
          <PaperGrid study={study} isKey />
          <ol className="answers">
            {exercises.map(({ question, answer }) => (
              <li key={question}>
                {question} <strong>{answer}</strong>
              </li>
            ))}
          </ol>
        </article>
      </div>
    </Page>
  );
}
