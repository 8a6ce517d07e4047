import type { ReactNode } from 'react';
import { shortened } from '../outline/names.ts';
import { isWithin, statesIn, type Outline } from '../outline/outline.ts';
import type { Step } from '../trace/recorder.ts';
import type { Moment, Way } from './moments.ts';

interface CaptionProps {
  outline: Outline | undefined;
  moment: Moment;
  way: Way;
  isLive: boolean;
}

export const describeEvent = ({ event: { type, ...payload } }: Step): string =>
  shortened([type, ...Object.values(payload)].join(' '), 60);

/** Where the chart is, and what the event did. */
export function Caption({ outline, moment, way, isLive }: CaptionProps): ReactNode {
  const { leaves, status, words } = moment;
  const described = (outline ? statesIn(outline.root) : []).findLast(
    ({ id, description }) => description && leaves.some((leaf) => isWithin(leaf, id)),
  );
  const names = way.states.map((id) => id.slice(id.lastIndexOf('.') + 1));
  return (
    <div className="live-caption" role="status">
      <p>
        {leaves.some(Boolean) && <span className="aside">State: </span>}
        <code>{leaves.join(', ')}</code>
        {(status !== 'active' || leaves.length === 0) && <span className="aside"> ({status})</span>}
        {described && <q>{shortened(described.description ?? '', 120)}</q>}
      </p>
      <p>
        <span className="aside">{isLive ? 'Last event:' : 'Earlier event:'}</span>{' '}
        <code>{describeEvent(moment.step)}</code>{' '}
        {/* States that change side by side make no single path. */}
        {moment.taken.length < 2 && leaves.length === 1 && <strong>{names.join(' → ')}</strong>}
      </p>
      {words?.notice && <p className="notice">{words.notice}</p>}
    </div>
  );
}
