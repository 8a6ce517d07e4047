import type { StepProgress } from '@last-move/learning';
import type { ReactNode } from 'react';
import { Icon } from '../art/Icon.tsx';
import './step-track.css';

interface StepTrackProps {
  steps: StepProgress[];
  current: StepProgress | undefined;
}

export function StepBadge({
  step,
  isCurrent,
}: {
  step: StepProgress;
  isCurrent: boolean;
}): ReactNode {
  const isTicked = step.stars > 0 && !isCurrent;
  return (
    <span className="badge" data-won={isTicked} data-current={isCurrent} aria-hidden="true">
      {isTicked ? <Icon name="tick" /> : <b>{step.number}</b>}
    </span>
  );
}

/** A ladder in one line: the steps that are won, and the one to play next. */
export function StepTrack({ steps, current }: StepTrackProps): ReactNode {
  const won = steps.filter(({ stars }) => stars > 0).length;
  return (
    <span className="step-track" role="img" aria-label={`${won} of ${steps.length} steps won`}>
      {steps.map((step) => (
        <StepBadge key={step.number} step={step} isCurrent={step === current} />
      ))}
    </span>
  );
}
