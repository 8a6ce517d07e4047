import {
  afterBestMove,
  allows,
  canRetry,
  describeBetterMove,
  describePosition,
  describeProgress,
  describeReviewedTurn,
  describeTurningPoint,
  lessonOf,
  matchAtMove,
  reviewOf,
  type Match,
  type Review,
  type ReviewedTurn,
} from '@last-move/engine';
import { retryOf } from '@last-move/play';
import { useMemo, useState, type ReactNode } from 'react';
import { navigate, playAddress } from '../browser/navigation.ts';
import { Stage } from '../game/Stage.tsx';
import { drawingOf } from '../games/index.ts';
import { Token } from '../games/players.tsx';
import { Button } from '../ui/Button.tsx';
import { MoveList } from './MoveList.tsx';
import './review.css';

/** What is said of the selected move, what more can be shown, and the name of the button for that. */
function commentOn(
  match: Match,
  review: Review,
  turn: ReviewedTurn | undefined,
): { verdict: string; answer: string; offer: string } {
  const overview = describeTurningPoint(match, review);
  const verdict =
    turn && turn !== review.turningPoint ? describeReviewedTurn(match, turn) : overview;
  if (!turn || turn.quality === 'already-lost')
    return { verdict, answer: lessonOf(match).idea, offer: 'Show the winning idea' };
  const offer = turn.betterMove ? 'Show the better move' : 'Show why it wins';
  return { verdict, answer: describeBetterMove(match, turn), offer };
}

export function ReviewPage({ match }: { match: Match }): ReactNode {
  const review = useMemo(() => reviewOf(match), [match]);
  const { turns, turningPoint } = review;
  const [step, setStep] = useState(turningPoint ? turningPoint.index + 1 : 0);
  const [showsAnswer, setShowsAnswer] = useState(false);
  const [showsMap, setShowsMap] = useState(false);
  const turn = turns[step - 1];
  const moment = turn && showsAnswer ? afterBestMove(match, turn) : matchAtMove(match, step);
  const { verdict, answer, offer } = commentOn(match, review, turn);
  const headline =
    showsAnswer && turn?.betterMove ? 'Better move' : `Move ${step} of ${turns.length}`;
  const drawing = drawingOf(match.game);

  // Each move's answer stays hidden until it is asked for, so that the player can retry first.
  function goTo(next: number): void {
    setStep(next);
    setShowsAnswer(false);
  }

  return (
    <Stage
      title="Review"
      subtitle={`${match.game.title} · ${describeProgress(match)}`}
      back={{ href: playAddress(match), label: 'Back to the game' }}
      scenery={drawing.scenery}
      figure={<drawing.Figure match={moment} />}
      status={
        <div className="review-status" role="status">
          <p className="turn">
            {turn && <Token match={match} seat={turn.seat} />}
            <span>{turn ? headline : 'The start'}</span>
          </p>
          <p className="position unseen">{describePosition(moment)}</p>
        </div>
      }
      talk={
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it can scroll
        <p className="talk verdict" role="status" tabIndex={0}>
          {showsAnswer ? answer : verdict}
        </p>
      }
      board={<drawing.Board match={moment} showsMap={showsMap} />}
      notes={turns.length > 0 && <MoveList match={match} {...review} step={step} onStep={goTo} />}
      controls={
        <div className="controls">
          <div className="row">
            {allows(match.record.setup, 'undo') && (
              <Button
                isPrimary
                aria-label="Retry from there"
                isUnavailable={!canRetry(match, turn)}
                onClick={() => navigate(playAddress(retryOf(match, step - 1)))}
              >
                Retry
              </Button>
            )}
            <Button aria-pressed={showsAnswer} onClick={() => setShowsAnswer(!showsAnswer)}>
              {offer}
            </Button>
          </div>
        </div>
      }
      tools={
        <>
          <Button
            isQuiet
            isRepeatable
            icon="previous"
            aria-label="Previous move"
            isUnavailable={step === 0}
            onClick={() => goTo(step - 1)}
          >
            Previous
          </Button>
          <Button
            isQuiet
            isRepeatable
            icon="next"
            aria-label="Next move"
            isUnavailable={step === turns.length}
            onClick={() => goTo(step + 1)}
          >
            Next
          </Button>
          {drawing.hasMap && (
            <Button
              isQuiet
              icon="map"
              aria-pressed={showsMap}
              isUnavailable={!allows(match.record.setup, 'map')}
              onClick={() => setShowsMap(!showsMap)}
            >
              Map
            </Button>
          )}
        </>
      }
    />
  );
}
