import { useMemo, useState, type ReactNode } from 'react';
import type { Trace } from '../trace/recorder.ts';
import { Actors } from './Actors.tsx';
import { Button } from './Button.tsx';
import { Caption } from './Caption.tsx';
import { ChartText } from './ChartText.tsx';
import { Context } from './Context.tsx';
import { momentsOf, wayThrough, wayTo } from './moments.ts';
import { OverviewPicture, WholeChart, type Draw } from './Pictures.tsx';
import { Timeline } from './Timeline.tsx';
import './diagram.css';
import './inspector.css';

const PICTURES = ['Overview', 'Whole chart', 'As text'] as const;

interface InspectorProps {
  trace: Trace;
  draw: Draw;
  /** More buttons for the bar. */
  children?: ReactNode;
}

/** Actors, with their charts and histories. It only reads, so stepping back disturbs nothing. */
export function Inspector({ trace: live, draw, children }: InspectorProps): ReactNode {
  const [actorId, setActorId] = useState<string>();
  const [wanted, setWanted] = useState<(typeof PICTURES)[number]>('Overview');
  // Stepping back keeps the trace of that time, since a busy program would soon push the moment out.
  const [pin, setPin] = useState<{ id: string; trace: Trace }>();
  const trace = pin?.trace ?? live;
  const actor =
    trace.actors.find(({ id }) => id === actorId) ??
    trace.actors.findLast(({ parentId }) => !parentId) ??
    trace.actors[0];
  const moments = useMemo(() => (actor ? momentsOf(actor, trace.steps) : []), [actor, trace]);
  const moment = moments.find(({ id }) => id === pin?.id) ?? moments.at(-1);
  if (!actor || !moment) return null;

  const { outline, overview } = actor.chart ?? {};
  const pictures = PICTURES.filter((name) => outline && (overview || name !== 'Overview'));
  const picture = pictures.includes(wanted) ? wanted : pictures[0];
  const way = overview && picture === 'Overview' ? wayThrough(overview, moment) : wayTo(moment);

  return (
    <section className="live" aria-label="Statechart" data-live={!pin} data-guided={!!overview}>
      <div className="live-bar row wrapping">
        {pictures.map((name) => (
          <Button key={name} aria-pressed={name === picture} onClick={() => setWanted(name)}>
            {name}
          </Button>
        ))}
        {children}
        {trace.actors.length > 1 && (
          <Actors
            trace={trace}
            shown={actor}
            until={pin ? moment.step.id : Infinity}
            onShow={({ id }) => {
              setActorId(id);
              setPin(undefined);
            }}
          />
        )}
        {actor.problem && (
          <p className="notice" role="alert">
            {actor.problem}
          </p>
        )}
      </div>
      <div className="live-picture card">
        {!outline ? (
          <p className="chart-text aside">This actor has no chart to show.</p>
        ) : picture === 'As text' ? (
          <ChartText outline={outline} active={moment.leaves} />
        ) : overview && picture === 'Overview' ? (
          <OverviewPicture outline={outline} moment={moment} way={way} overview={overview} />
        ) : (
          <WholeChart key={actor.id} outline={outline} moment={moment} way={way} draw={draw} />
        )}
        <Caption outline={outline} moment={moment} way={way} isLive={!pin} />
      </div>
      <Timeline
        moments={moments}
        shown={moment}
        isLive={!pin}
        onShow={(shown) =>
          setPin(shown && shown !== moments.at(-1) ? { id: shown.id, trace } : undefined)
        }
      />
      <Context moment={moment} />
    </section>
  );
}
