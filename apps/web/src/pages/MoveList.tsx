import {
  QUALITY_WORDS,
  describeTurn,
  type Match,
  type MoveQuality,
  type Review,
} from '@last-move/engine';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { Icon, type IconName } from '../art/Icon.tsx';

const ICONS: Record<MoveQuality, IconName> = {
  'kept-the-win': 'tick',
  'threw-it-away': 'close',
  'already-lost': 'more',
};

interface MoveListProps extends Review {
  match: Match;
  /** The selected move, counted from 1. At 0 there is none. */
  step: number;
  onStep: (step: number) => void;
}

export function MoveList({ match, turns, turningPoint, step, onStep }: MoveListProps): ReactNode {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    list.current?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' });
  }, [step]);

  return (
    <ol className="moves" aria-label="Moves" ref={list}>
      {turns.map((turn) => (
        <li key={turn.index}>
          <button
            aria-current={step === turn.index + 1 ? 'step' : undefined}
            onClick={() => onStep(turn.index + 1)}
          >
            <span
              className="badge"
              data-mark={turn.quality}
              data-won={turn.quality === 'kept-the-win'}
            >
              <Icon name={ICONS[turn.quality]} />
            </span>
            <span>
              {`${turn.index + 1}. ${describeTurn(match, turn)}`}
              <small>
                {QUALITY_WORDS[turn.quality]}
                {turn === turningPoint && <strong> · the turning point</strong>}
              </small>
            </span>
          </button>
        </li>
      ))}
    </ol>
  );
}
