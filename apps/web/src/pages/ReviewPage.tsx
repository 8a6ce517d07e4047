import {
  LESSONS,
  MARK_WORDS,
  describeBetterMove,
  describePosition,
  describeProgress,
  describeTurn,
  describeTurningPoint,
  matchTitle,
  positionOf,
  reviewOf,
  rewound,
  type GameRecord,
  type Mark,
  type ReviewedTurn,
} from '@last-move/engine';
import { useMemo, useRef, useState, type ReactNode } from 'react';
import { startGame } from '../app/router.ts';
import { YearBoard } from '../days/YearBoard.tsx';
import { GameLayout } from '../game/GameLayout.tsx';
import { Hall } from '../nim/Hall.tsx';
import { Button } from '../ui/Button.tsx';
import './review.css';

const MARK_SIGNS: Record<Mark, string> = {
  'kept-the-win': '✓',
  'threw-it-away': '✗',
  'already-lost': '–',
};

interface MoveListProps {
  record: GameRecord;
  turns: ReviewedTurn[];
  turningPoint: ReviewedTurn | undefined;
  step: number;
  onStep: (step: number) => void;
}

function MoveList({ record, turns, turningPoint, step, onStep }: MoveListProps): ReactNode {
  return (
    <ol className="moves" aria-label="Moves">
      {turns.map((turn) => (
        <li key={turn.index}>
          <button
            aria-current={step === turn.index + 1 ? 'step' : undefined}
            onClick={() => onStep(turn.index + 1)}
          >
            <span className="mark" data-mark={turn.mark} aria-hidden="true">
              {MARK_SIGNS[turn.mark]}
            </span>
            <span>
              {turn.index + 1}. {describeTurn(record, turn)}
              <small>
                {MARK_WORDS[turn.mark]}
                {turn === turningPoint && <strong> · the turning point</strong>}
              </small>
            </span>
          </button>
        </li>
      ))}
    </ol>
  );
}

export function ReviewPage({ record }: { record: GameRecord }): ReactNode {
  const review = useMemo(() => reviewOf(record), [record]);
  const { turns, turningPoint } = review;
  const [step, setStep] = useState(turningPoint?.index ?? turns.length);
  const [showsAnswer, setShowsAnswer] = useState(false);
  const [showsMap, setShowsMap] = useState(false);
  const moment = rewound(record, step);
  const lastMove = turns[step - 1];
  const replay = useRef<HTMLDivElement>(null);

  function jumpTo(to: number): void {
    setStep(to);
    replay.current?.scrollIntoView({ block: 'nearest' });
  }

  return (
    <GameLayout title="Review" summary={`${matchTitle(record)} · ${describeProgress(record)}`}>
      <div className="review">
        <section className="verdict card padded stack">
          <p className="verdict-words">{describeTurningPoint(record, review)}</p>
          <div className="row wrapping">
            {turningPoint?.player === 'human' && (
              <Button
                isPrimary
                icon="undo"
                onClick={() => startGame(rewound(record, turningPoint.index))}
              >
                Retry from there
              </Button>
            )}
            <Button
              icon="hint"
              aria-pressed={showsAnswer}
              onClick={() => setShowsAnswer(!showsAnswer)}
            >
              {turningPoint ? 'Show the better move' : 'Show the winning idea'}
            </Button>
          </div>
          <p role="status">
            {showsAnswer &&
              (turningPoint ? describeBetterMove(record, turningPoint) : LESSONS[record.game].idea)}
          </p>
        </section>
        <div className="replay stack" ref={replay}>
          <div className="row stepper">
            <Button
              icon="previous"
              aria-label="Previous move"
              isUnavailable={step === 0}
              onClick={() => setStep(step - 1)}
            />
            <Button
              icon="next"
              aria-label="Next move"
              isUnavailable={step === turns.length}
              onClick={() => setStep(step + 1)}
            />
            <p role="status">
              {lastMove ? `After move ${step} (${MARK_WORDS[lastMove.mark]})` : 'The start'}:{' '}
              <strong>{describePosition(positionOf(moment))}</strong>
            </p>
            <Button icon="map" aria-pressed={showsMap} onClick={() => setShowsMap(!showsMap)}>
              Map
            </Button>
          </div>
          {moment.game === 'days' ? (
            <YearBoard record={moment} showsMap={showsMap} />
          ) : (
            <Hall record={moment} showsMap={showsMap} />
          )}
        </div>
        <MoveList record={record} {...review} step={step} onStep={jumpTo} />
      </div>
    </GameLayout>
  );
}
