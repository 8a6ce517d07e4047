import { useEffect, useMemo, useState, type ReactNode } from 'react';
import type { Drawing } from '../layout/drawing.ts';
import { drawOverview } from '../layout/overview.ts';
import { isWithin, type Outline } from '../outline/outline.ts';
import type { Overview } from '../outline/overview.ts';
import { ChartText } from './ChartText.tsx';
import { Diagram } from './Diagram.tsx';
import type { Moment, Way } from './moments.ts';
import { PanZoom } from './PanZoom.tsx';

/** Lays a chart out, or fails with the reason why it cannot be drawn. */
export type Draw = (outline: Outline) => Promise<Drawing>;

interface PictureProps {
  outline: Outline;
  moment: Moment;
  way: Way;
}

const labelOf = ({ outline, moment }: PictureProps): string =>
  `${outline.root.name} statechart, in ${moment.leaves.join(' and ')}.`;

export function OverviewPicture(props: PictureProps & { overview: Overview }): ReactNode {
  const { overview, outline, moment, way } = props;
  const drawing = useMemo(() => drawOverview(overview, outline), [overview, outline]);
  return (
    <svg
      className="overview"
      viewBox={`0 0 ${drawing.width} ${drawing.height}`}
      role="img"
      aria-label={`An overview of the ${labelOf(props)}`}
    >
      <Diagram drawing={drawing} way={way} eventId={moment.step.id} />
    </svg>
  );
}

/** A tiny chart would look absurd if it filled the window. */
const SMALLEST_FRAME = { width: 380, height: 300 };
const MARGIN = 6;

const drawings = new WeakMap<Outline, Promise<Drawing | Error>>();

function useDrawing(outline: Outline, draw: Draw): Drawing | Error | undefined {
  const [done, setDone] = useState<{ outline: Outline; drawing: Drawing | Error }>();
  useEffect(() => {
    let isWanted = true;
    const drawn =
      drawings.get(outline) ?? draw(outline).catch((error: Error) => new Error(error.message));
    drawings.set(outline, drawn);
    void drawn.then((drawing) => isWanted && setDone({ outline, drawing }));
    return () => void (isWanted = false);
  }, [outline, draw]);
  return done?.outline === outline ? done.drawing : undefined;
}

export function WholeChart(props: PictureProps & { draw: Draw }): ReactNode {
  const { outline, moment, way, draw } = props;
  const drawing = useDrawing(outline, draw);
  if (!drawing) return <p className="chart-text aside">Laying out the chart…</p>;
  if (drawing instanceof Error)
    return (
      <ChartText
        outline={outline}
        active={moment.leaves}
        note={`This chart is shown as text. ${drawing.message}`}
      />
    );
  // The state that was entered last is what the event was about.
  const wanted = way.states.at(-1) ?? way.active[0] ?? '';
  const focus = drawing.states.findLast(({ id }) => isWithin(wanted, id));
  const x = Math.max(MARGIN, (SMALLEST_FRAME.width - drawing.width) / 2);
  const y = Math.max(MARGIN, (SMALLEST_FRAME.height - drawing.height) / 2);
  return (
    <PanZoom
      width={drawing.width + 2 * x}
      height={drawing.height + 2 * y}
      focus={focus && { x: x + focus.x + focus.width / 2, y: y + focus.y + focus.height / 2 }}
      label={`The ${labelOf(props)}`}
    >
      <g transform={`translate(${x} ${y})`}>
        <Diagram drawing={drawing} way={way} eventId={moment.step.id} />
      </g>
    </PanZoom>
  );
}
