import {
  describePosition,
  describeWholeSetup,
  newRecord,
  replay,
  type Game,
} from '@last-move/engine';
import { ladderOf, startStep, type Ladder, type LadderProgress } from '@last-move/learning';
import type { ReactNode } from 'react';
import { chosenSetup } from '../browser/chosen-setup.ts';
import { playAddress } from '../browser/navigation.ts';
import { saves } from '../browser/saves.ts';
import { ladderAddress, progressOn } from '../game/ladder.ts';
import { StepTrack } from '../game/StepTrack.tsx';
import { drawingOf } from '../games/index.ts';
import { LinkButton } from '../ui/Button.tsx';

function LadderLink({ ladder, progress }: { ladder: Ladder; progress: LadderProgress }): ReactNode {
  const { steps, next } = progress;
  return (
    <a className="ladder-link" href={ladderAddress(ladder)}>
      <StepTrack steps={steps} current={next} />
      <span>{next ? `Ladder: step ${next.number} ›` : 'Ladder climbed ›'}</span>
    </a>
  );
}

/** A game on Home: the game in progress, the ladder, and one tap to start with either opponent. */
export function GameCard({ game }: { game: Game }): ReactNode {
  const { scenery, Figure, Piece, pitch } = drawingOf(game);
  const ladder = ladderOf(game.name);
  const progress = ladder && progressOn(ladder);
  // With every step won, the one with the most stars still to earn.
  const step = progress?.next ?? progress?.steps.toSorted((a, b) => a.stars - b.stars)[0];
  const againstComputer =
    ladder && step
      ? startStep(ladder, step)
      : replay(game, newRecord(game, { opponent: 'computer' }));
  const forTwo = replay(game, newRecord(game, { opponent: 'human' }));

  const inProgress = saves
    .list()
    .find(({ match }) => match.game.name === game.name && !match.winner)?.match;
  const chosen = chosenSetup(game)?.match;

  return (
    <section className="game-card card" aria-label={game.title}>
      <div className="game-card-art horizon banner" data-scenery={scenery}>
        <div>
          <h2>{game.title}</h2>
          {inProgress && (
            <LinkButton
              isPrimary
              href={playAddress(inProgress)}
              aria-label={`Continue ${game.title}, at ${describePosition(inProgress)}`}
            >
              Continue
            </LinkButton>
          )}
        </div>
        {Piece && !inProgress && (
          <div className="card-pieces">
            <Piece />
            <Piece />
            <Piece />
          </div>
        )}
        <div className="figure" aria-hidden="true">
          <Figure match={inProgress ?? forTwo} />
        </div>
      </div>
      <p>{pitch ?? game.words.summary(forTwo.record.setup)}</p>
      {chosen && (
        <p>
          <a href={playAddress(chosen)}>{`Start your set-up: ${describeWholeSetup(chosen)}`}</a>
        </p>
      )}
      <div className="game-card-actions row wrapping">
        {ladder && progress && <LadderLink ladder={ladder} progress={progress} />}
        <LinkButton href={playAddress(forTwo)} aria-label={`2 players: ${game.title}`}>
          2 players
        </LinkButton>
        <LinkButton
          isPrimary={!inProgress}
          href={playAddress(againstComputer)}
          aria-label={`Play ${game.title}`}
        >
          Play
        </LinkButton>
      </div>
    </section>
  );
}
