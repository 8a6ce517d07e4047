import type { ReadonlyAtom } from '@xstate/store';
import { useAtom } from '@xstate/store-react';
import { stateIdOf, type Macrostep } from '@last-move/engine/inspect';
import { useMemo, useState, type ReactNode } from 'react';
import { Button } from '../ui/Button.tsx';
import { Caption } from './Caption.tsx';
import { ChartText } from './ChartText.tsx';
import { Context } from './Context.tsx';
import { Diagram } from './Diagram.tsx';
import type { Drawing } from './drawing.ts';
import { drawingOf, momentsOf, wayTo, type Moment } from './moments.ts';
import { inOverview, nameOf, namesInOverview } from './overview.ts';
import { PanZoom } from './PanZoom.tsx';
import { StatelyButton } from './StatelyButton.tsx';
import { Timeline } from './Timeline.tsx';
import './diagram.css';
import './live.css';

interface PictureProps {
  drawing: Drawing;
  moment: Moment;
}

// Each diagram has the event's serial as its key, so that a new event's way is animated afresh.

function Overview({ drawing: { id, overview }, moment }: PictureProps): ReactNode {
  const highlight = inOverview(wayTo(moment).states);
  return (
    <svg
      className="overview"
      viewBox={`0 0 ${overview.width} ${overview.height}`}
      role="img"
      aria-label={`An overview of the ${id} statechart, in ${stateIdOf(moment.value)}.`}
    >
      <Diagram key={moment.step.serial} drawing={overview} highlight={highlight} />
    </svg>
  );
}

function WholeChart({ drawing, moment }: PictureProps): ReactNode {
  const state = stateIdOf(moment.value);
  const parent = state.slice(0, Math.max(0, state.lastIndexOf('.')));
  return (
    <PanZoom
      key={drawing.id}
      width={drawing.width}
      height={drawing.height}
      focus={drawing.states.find(({ id }) => id === (parent || state))}
      label={`The ${drawing.id} statechart, in ${state}.`}
    >
      <Diagram key={moment.step.serial} drawing={drawing} highlight={wayTo(moment)} />
    </PanZoom>
  );
}

const PICTURES = { Overview, 'Whole chart': WholeChart, 'As text': ChartText };
type PictureName = keyof typeof PICTURES;

/** A chart and its history. It only reads, so stepping back cannot disturb the game. */
export function LiveView({ history }: { history: ReadonlyAtom<Macrostep[]> }): ReactNode {
  const steps = useAtom(history);
  const moments = useMemo(() => momentsOf(steps), [steps]);
  const [pinnedId, setPinnedId] = useState<string>();
  const [picture, setPicture] = useState<PictureName>('Overview');
  const pinned = moments.find(({ id }) => id === pinnedId);
  const shown = pinned ?? moments.at(-1);
  const drawing = shown && drawingOf(shown.step);
  if (!shown || !drawing) return <p>The chart will appear when a game starts.</p>;
  const Picture = PICTURES[picture];
  const { states } = wayTo(shown);
  const way = picture === 'Overview' ? namesInOverview(states) : states.map(nameOf);

  return (
    <section className="live" aria-label="Statechart" data-live={!pinned}>
      <div className="live-bar row wrapping">
        {(Object.keys(PICTURES) as PictureName[]).map((name) => (
          <Button key={name} aria-pressed={name === picture} onClick={() => setPicture(name)}>
            {name}
          </Button>
        ))}
        <StatelyButton history={history} />
      </div>
      <div className="live-picture card">
        <Picture drawing={drawing} moment={shown} />
        <Caption drawing={drawing} moment={shown} way={way} isLive={!pinned} />
      </div>
      <Timeline
        moments={moments}
        shown={shown}
        isLive={!pinned}
        onShow={(moment) => setPinnedId(moment === moments.at(-1) ? undefined : moment?.id)}
      />
      <Context moment={shown} />
    </section>
  );
}
