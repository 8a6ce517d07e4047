import { stateIdOf } from '@last-move/engine/inspect';
import type { ReactNode } from 'react';
import type { Drawing } from './drawing.ts';
import { describeEvent, refusalAt, type Moment } from './moments.ts';

interface CaptionProps {
  drawing: Drawing;
  moment: Moment;
  /** The states that the event has passed through, as the diagram names them. */
  way: string[];
  isLive: boolean;
}

/** Which question is being asked, and what the event did. */
export function Caption({ drawing, moment, way, isLive }: CaptionProps): ReactNode {
  const state = stateIdOf(moment.value);
  const question = drawing.states.find(({ id, prompt }) => prompt && state.startsWith(`${id}.`));
  const refusal = refusalAt(moment);
  return (
    <div className="live-caption" role="status">
      <p>
        <span className="aside">{question ? 'Asking' : 'No question is open in'}</span>{' '}
        <code>{question?.id ?? state}</code> {question && <q>{moment.prompt}</q>}
      </p>
      <p>
        <span className="aside">{isLive ? 'Last event:' : 'Earlier event:'}</span>{' '}
        <code>{describeEvent(moment.step)}</code> <strong>{way.join(' → ')}</strong>
      </p>
      {refusal && (
        <p className="notice">
          <code>{`Refused: ${refusal.reason}`}</code> <span>{refusal.message}</span>
        </p>
      )}
    </div>
  );
}
